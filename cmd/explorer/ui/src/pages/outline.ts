import { useRef } from "preact/hooks";
import { type Asking, useAsking } from "../engine/engine";
import { entriesOf } from "../engine/protocol";
import type { File, Outline } from "../engine/types";
import { scenarioFile } from "../state/context";
import type { Work } from "../state/work";

/** The outline of a scenario. While that is at fault, it is the last sound one, so that the controls stay still. */
export function useOutline(work: Work, rules = "", files: File[] = []): Asking & { outline: Outline | undefined } {
  const file = scenarioFile(work);
  const asking = useAsking({ command: "outline", fields: entriesOf({ scenario: file.name, rules }), files: [file, ...files] });
  const last = useRef<Outline | undefined>(undefined);
  last.current = asking.reply?.outline ?? last.current;
  return { ...asking, outline: last.current };
}
