import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Fault } from "../engine/protocol";
import type { Work } from "../state/work";
import { Sheet } from "./sheet";

/** What the parts of a form share. */
export type Editing = {
  sheet: Sheet;
  faults: Fault[];
  /** A change that takes something away is `drastic`, and can be undone. */
  change: (make: (sheet: Sheet) => void, drastic?: boolean) => void;
};

const Context = createContext<Editing>({ sheet: new Sheet(""), faults: [], change: () => {} });

export const useEditing = (): Editing => useContext(Context);

/** A form over a longer text would be slow at every key. */
const mostFormLength = 100_000;

/** Gives its children a work's text to edit, or unless quiet says why a form cannot. */
export function SheetForm({ work, faults, quiet, children }: { work: Work; faults: Fault[]; quiet?: boolean; children: ComponentChildren }): VNode | null {
  const sheet = useMemo(() => (work.text.length <= mostFormLength ? new Sheet(work.text) : undefined), [work.text]);
  const [refused, setRefused] = useState(false);
  if (!sheet?.isReadable) {
    return quiet ? null : (
      <p class="problem">
        The form cannot show this text, which is {sheet ? "not laid out as it expects" : "too long"}. Nothing is lost: edit it under “Text”.
      </p>
    );
  }
  function change(make: (sheet: Sheet) => void, drastic = false): void {
    const changed = new Sheet(work.text);
    try {
      make(changed);
      const text = String(changed);
      if (drastic) work.replace({ name: work.name, text });
      else work.edit(text);
      setRefused(false);
    } catch {
      setRefused(true);
    }
  }
  return (
    <Context.Provider value={{ sheet, faults, change }}>
      {refused && (
        <p class="problem floating" role="alert">
          Another part of the text refers to that one. Make this change in the text.
        </p>
      )}
      {children}
    </Context.Provider>
  );
}
