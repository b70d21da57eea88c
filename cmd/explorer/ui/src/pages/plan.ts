import { useEffect, useMemo } from "preact/hooks";
import { type Asking, useAsking } from "../engine/engine";
import { entriesOf } from "../engine/protocol";
import type { File, Reply } from "../engine/types";
import { keep, load } from "../state/store";

type Kept = { key: string; reply: Reply };

const mostKept = 5;

/** The page's policy has the hash of its script, so a plan lasts no longer than the page that made it. */
const edition = document.querySelector("meta[http-equiv]")?.getAttribute("content");

/** An adventure's plan, just as the command finds it. It is worked out once, and kept. */
export function usePlan(file: File | undefined): Asking {
  const key = `${edition}\n${file?.text}`;
  const all = useMemo(() => (key && load<Kept[]>("localStorage", "plans")) || [], [key]);
  const known = all.find((kept) => kept.key === key)?.reply;
  const asking = useAsking(file && !known ? { command: "advise", fields: entriesOf({ scenario: file.name }), files: [file], depth: "thorough" } : undefined);
  const found = asking.busy || asking.reply?.faults ? undefined : asking.reply;
  useEffect(() => {
    if (found) keep("localStorage", "plans", [{ key, reply: found }, ...all].slice(0, mostKept));
  }, [found, key, all]);
  return known ? { ...asking, reply: known } : asking;
}
