import { useMemo, useRef, useState } from "preact/hooks";
import type { Example } from "../engine/types";
import { Sheet } from "../sheet/sheet";
import { type Draft, edited, type History, isSame, redone, saveHistory, undone } from "./history";
import { load } from "./store";

/** A scenario or some house rules, kept in the browser. Every change to it can be undone. */
export type Work = Draft & {
  /** The example that it still is, if any. */
  example: Example | undefined;
  /** It is no longer what a fresh browser starts with. */
  isSetUp: boolean;
  /** False if the browser would not keep it. */
  kept: boolean;
  /** The text as a form can use it, if one can. */
  sheet: Sheet | undefined;
  /** Keystrokes in the same box, one after another, are undone together. */
  edit: (text: string, box?: string) => void;
  /** It returns false if nothing changed. */
  change: (make: (sheet: Sheet) => void, box?: string) => boolean;
  replace: (draft: Draft) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  /** What a link brought, while the user's own work is in its place. */
  offer: { accept: () => void; decline: () => void } | undefined;
};

/** A form over a longer text would be slow at every key. */
export const mostFormLength = 100_000;

type State = { history: History; kept: boolean; offered?: Draft };

type Source = {
  key: string;
  examples: Example[];
  first: Draft;
  /** The draft in the address. It takes the place of nothing that the user made, unless they say so. */
  addressed: Draft | undefined;
  isArrival: boolean;
  /** Brings what an earlier page stored up to date. */
  migrate?: (draft: Draft) => Draft;
};

function mayKeep(sheet: Sheet): boolean {
  if (!sheet.isReadable) alert("The form cannot make that change to this text. Make it under “Text”.");
  return sheet.isReadable && (!sheet.isLossy || confirm("That change would drop some comments from the text. Go on? Undo brings them back."));
}

export function useWork({ key, examples, first, addressed, isArrival, migrate = (draft) => draft }: Source): Work {
  const exampleOf = (draft: Draft): Example | undefined => examples.find(({ text }) => text === draft.text);
  const replaced = (history: History, draft: Draft): History => edited(history, { ...draft, origin: Math.random() });
  const saved = (history: History): State => ({ history, kept: saveHistory(key, history) });
  const [{ history, kept, offered }, setState] = useState((): State => {
    const own = load<History>("sessionStorage", key);
    const stored = own ?? load<History>("localStorage", key) ?? { now: addressed ?? first, earlier: [], later: [] };
    const history = edited(stored, migrate(stored.now));
    const { now } = history;
    if (!addressed || (own && !isArrival) || now.text === addressed.text) return { history, kept: true };
    const isOwn = !exampleOf(now) && !isSame(now, first);
    return isOwn || now.fight ? { history, kept: true, offered: addressed } : saved(replaced(history, addressed));
  });
  const set = (history: History): void => setState(saved(history));
  const going = (to: History | undefined): (() => void) | undefined => to && (() => set(to));
  const { now } = history;
  const sheet = useMemo(() => (now.text.length <= mostFormLength ? [new Sheet(now.text)].find(({ isReadable }) => isReadable) : undefined), [now.text]);

  // Each keystroke in a box edits the text as it was before the first, so that a box which is emptied on the way keeps its place.
  const typing = useRef<{ box: string; before: string; after: string } | undefined>(undefined);
  function change(make: (sheet: Sheet) => void, box?: string): boolean {
    if (!sheet) return false;
    const before = box && typing.current?.box === box && typing.current.after === now.text ? typing.current.before : now.text;
    const changed = new Sheet(before);
    make(changed);
    if (!mayKeep(changed)) return false;
    typing.current = box ? { box, before, after: changed.source } : undefined;
    set(edited(history, { ...now, text: changed.source }, box));
    return changed.source !== now.text;
  }
  return {
    ...now,
    example: exampleOf(now),
    isSetUp: now.text !== first.text,
    kept,
    sheet,
    edit: (text, box) => set(edited(history, { ...now, text }, box)),
    change,
    replace: (draft) => set(replaced(history, draft)),
    undo: going(undone(history)),
    redo: going(redone(history)),
    offer: offered && { accept: () => set(replaced(history, offered)), decline: () => setState({ history, kept }) },
  };
}
