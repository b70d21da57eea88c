import { keep, load } from "./store";

/** `fight` is one that a released page kept apart from the text. `origin` changes when the text is replaced, and not when it is edited. */
export type Draft = { name: string; text: string; fight?: string; origin?: number };

/** `typing` names the box whose keystrokes are being gathered into one edit. */
export type History = { now: Draft; earlier: Draft[]; later: Draft[]; typing?: { box: string; at: number }; writer?: string };

const mostUndos = 200;
const mostKeptLength = 1_000_000;
const pauseMilliseconds = 1500;

export const isSame = (a: Draft, b: Draft): boolean => a.text === b.text && a.fight === b.fight;

export function edited(history: History, draft: Draft, box?: string): History {
  if (isSame(draft, history.now)) return history;
  const typing = box === undefined ? undefined : { box, at: Date.now() };
  const continues = typing && history.typing?.box === typing.box && typing.at - history.typing.at < pauseMilliseconds;
  const most = Math.min(mostUndos, Math.ceil(mostKeptLength / (1 + draft.text.length)));
  return { now: draft, earlier: continues ? history.earlier : [history.now, ...history.earlier].slice(0, most), later: [], typing };
}

export function undone({ now, earlier: [previous, ...older], later }: History): History | undefined {
  return previous && { now: previous, earlier: older, later: [now, ...later] };
}

export function redone({ now, earlier, later: [next, ...newer] }: History): History | undefined {
  return next && { now: next, earlier: [now, ...earlier], later: newer };
}

const tab = String(Math.random());

/** Keeps a history for this tab, and for new ones to start from. */
export function saveHistory(key: string, history: History): boolean {
  // What another tab kept goes under Undo, so that no tab loses another's work.
  const other = load<History>("localStorage", key);
  if (other && other.writer !== tab && ![history.now, ...history.earlier, ...history.later].some((draft) => isSame(draft, other.now))) {
    history.earlier.splice(1, 0, other.now);
  }
  return keep("sessionStorage", key, history) && keep("localStorage", key, { ...history, writer: tab });
}
