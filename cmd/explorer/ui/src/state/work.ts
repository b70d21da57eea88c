import { useMemo, useState } from "preact/hooks";
import { useAsking } from "../engine/engine";
import type { Example } from "../engine/types";
import { Sheet } from "../sheet/sheet";
import { type Draft, edited, type History, isSame, redone, saveHistory, undone } from "./history";
import { load } from "./store";

export type Make = (sheet: Sheet, encounter: Sheet) => void;

/** A scenario or some house rules, kept in the browser. Every change to it can be undone. */
export type Work = Draft & {
  /** The example that it still is, if any. */
  example: Example | undefined;
  /** False if the browser would not keep it. */
  kept: boolean;
  /** The text as a form can use it, if one can. Its lines are not the text's if it is `relaid`. */
  sheet: Sheet | undefined;
  relaid: boolean;
  encounter: Sheet;
  /** Keystrokes in the same box, one after another, are undone together. */
  edit: (text: string, box?: string) => void;
  change: (make: Make, box?: string) => void;
  replace: (draft: Draft) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  /** What a link brought, while the user's own work is in its place. */
  offer: { accept: () => void; decline: () => void } | undefined;
};

const firstFight = "steps:\n  - label: The fight\n    fight: {Bandit: 4}\n";

/** A form over a longer text would be slow at every key. */
const mostFormLength = 100_000;

/** The engine reads more than strict YAML. What only it can read, it lays out afresh for the form. */
function useSheet(text: string): Pick<Work, "sheet" | "relaid"> {
  const strict = useMemo(() => (text.length <= mostFormLength ? new Sheet(text) : undefined), [text]);
  const { reply, busy } = useAsking(strict?.isReadable === false ? { command: "tidy", fields: [], files: [{ name: "text", text }] } : undefined);
  const tidied = busy ? undefined : reply?.text;
  const sheet = useMemo(() => (tidied === undefined ? strict : new Sheet(tidied)), [strict, tidied]);
  return { sheet: sheet?.isReadable ? sheet : undefined, relaid: tidied !== undefined };
}

type State = { history: History; kept: boolean; offered?: Draft };

/** `addressed` is the draft in the address. It takes the place of nothing that the user made, unless they say so. */
export function useWork(key: string, examples: Example[], first: Draft, addressed: Draft | undefined, arrival: boolean): Work {
  const exampleOf = (draft: Draft): Example | undefined => examples.find(({ text }) => text === draft.text);
  const replaced = (history: History, draft: Draft): History => edited(history, { fight: history.now.fight, ...draft, origin: Math.random() });
  const saved = (history: History): State => ({ history, kept: saveHistory(key, history) });
  const [{ history, kept, offered }, setState] = useState((): State => {
    const own = load<History>("sessionStorage", key);
    const history = own ?? load<History>("localStorage", key) ?? { now: addressed ?? first, earlier: [], later: [] };
    const { now } = history;
    if (!addressed || (own && !arrival) || isSame(now, { fight: now.fight, ...addressed })) return { history, kept: true };
    const isOwn = (!exampleOf(now) && now.text !== addressed.text) || (now.fight && addressed.fight && now.fight !== addressed.fight);
    return isOwn ? { history, kept: true, offered: addressed } : saved(replaced(history, addressed));
  });
  const set = (history: History): void => setState(saved(history));
  const going = (to: History | undefined): (() => void) | undefined => to && (() => set(to));
  const { now } = history;
  const { sheet, relaid } = useSheet(now.text);
  const encounter = useMemo(() => [new Sheet(now.fight ?? firstFight)].find(({ isReadable }) => isReadable) ?? new Sheet(firstFight), [now.fight]);

  function change(make: Make, box?: string): void {
    const [text, fight] = [new Sheet(sheet?.source ?? ""), new Sheet(encounter.source)];
    make(text, fight);
    if (sheet) set(edited(history, { ...now, text: text.changed() ?? now.text, fight: fight.changed() ?? now.fight }, box));
  }
  return {
    ...now,
    example: exampleOf(now),
    kept,
    sheet,
    relaid,
    encounter,
    edit: (text, box) => set(edited(history, { ...now, text }, box)),
    change,
    replace: (draft) => set(replaced(history, draft)),
    undo: going(undone(history)),
    redo: going(redone(history)),
    offer: offered && { accept: () => set(replaced(history, offered)), decline: () => setState({ history, kept }) },
  };
}
