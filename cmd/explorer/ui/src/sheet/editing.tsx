import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Fault } from "../engine/types";
import type { Work } from "../state/work";
import type { Sheet } from "./sheet";

/** What the parts of a form share. */
export type Editing = {
  work: Work;
  /** The sheet that the form edits, and the one that has the characters and foes. */
  sheet: Sheet;
  cast: Sheet;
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

type Props = { work: Work; faults: Fault[]; ofEncounter?: boolean; idle?: string[]; quiet?: boolean; children: ComponentChildren };

/** Gives its children a work's text or its encounter to edit, or unless quiet says why a form cannot. */
export function SheetForm({ work, faults, ofEncounter, idle = [], quiet, children }: Props): VNode | null {
  const cast = work.sheet;
  if (!cast) return quiet ? null : <p class="problem">The form cannot show this text, which has a mistake or is too long. Nothing is lost: see “Text”.</p>;
  const change: Editing["change"] = (make, box) => work.change((sheet, encounter) => make(ofEncounter ? encounter : sheet), box);
  const editing = { work, sheet: ofEncounter ? work.encounter : cast, cast, faults: work.relaid && !ofEncounter ? [] : faults, change, idle };
  return (
    <Context.Provider key={work.origin} value={editing}>
      {children}
    </Context.Provider>
  );
}
