import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { useAsking } from "../engine/engine";
import type { Fault } from "../engine/types";
import { Button } from "../forms/control";
import { mostFormLength, type Work } from "../state/work";
import type { Sheet } from "./sheet";

/** What the parts of a form share. */
export type Editing = {
  work: Work;
  sheet: Sheet;
  faults: Fault[];
  change: (make: (sheet: Sheet) => void, box?: string) => void;
  /** The keys, and choices as "key:word", that would do nothing here or be refused. */
  idle: string[];
};

const Context = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(Context);
  if (!editing) throw new Error("a form's part is outside a SheetForm");
  return editing;
}

type Props = { work: Work; faults: Fault[]; idle?: string[]; quiet?: boolean; children: ComponentChildren };

/** Gives its children a work's text to edit, or unless quiet says why a form cannot. */
export function SheetForm({ work, faults, idle = [], quiet, children }: Props): VNode | null {
  const { sheet, change } = work;
  if (!sheet) return quiet ? null : <Unreadable work={work} />;
  return (
    <Context.Provider key={work.origin} value={{ work, sheet, faults, change, idle }}>
      {children}
    </Context.Provider>
  );
}

/** The engine reads a little more than the form can, and will lay that out afresh if asked. */
function Unreadable({ work: { text, edit } }: { work: Work }): VNode {
  const { reply, isCurrent } = useAsking(text.length <= mostFormLength ? { command: "tidy", fields: [], files: [{ name: "text", text }] } : undefined);
  const tidied = isCurrent ? reply?.text : undefined;
  return tidied === undefined ? (
    <p class="problem">The form cannot show this text, which has a mistake or is too long. Nothing is lost: see “Text”, on the Scenario page.</p>
  ) : (
    <p>
      The form can show this text only once it is laid out afresh, which may drop blank lines and some comments.{" "}
      <Button act={() => edit(tidied)}>Lay it out afresh</Button>
    </p>
  );
}
