import { useState } from "preact/hooks";
import type { Example } from "../catalogue";

export type Draft = { name: string; text: string };

/** A scenario or some house rules, kept in the browser. Whatever replaces it can be undone. */
export type Work = Draft & {
  /** The example that it still is, if any. */
  example: Example | undefined;
  /** False if the browser would not keep it. */
  kept: boolean;
  edit: (text: string) => void;
  replace: (draft: Draft) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
};

type History = { now: Draft; earlier: Draft[]; later: Draft[] };

const mostUndos = 20;

// Each tab has its own work, and a new tab starts from the latest of any.
const stores = ["sessionStorage", "localStorage"] as const;

function load(store: (typeof stores)[number], key: string): History | undefined {
  try {
    return JSON.parse(window[store].getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

function replaced(history: History, draft: Draft): History {
  if (draft.text === history.now.text) return history;
  return { now: draft, earlier: [history.now, ...history.later, ...history.earlier].slice(0, mostUndos), later: [] };
}

function save(key: string, history: History): boolean {
  try {
    sessionStorage.setItem(key, JSON.stringify(history));
    // What another tab kept goes under Undo, so that no tab loses another's work.
    const other = load("localStorage", key);
    const isOthers = other && localStorage.getItem(`${key} writer`) !== tab;
    const known = [history.now, ...history.earlier, ...history.later].some(({ text }) => text === other?.now.text);
    if (isOthers && !known) history.earlier.push(other.now);
    localStorage.setItem(key, JSON.stringify(history));
    localStorage.setItem(`${key} writer`, tab);
    return true;
  } catch {
    return false;
  }
}

const tab = String(Math.random());

/** `addressed` is the draft in the address, which wins on an arrival. */
export function useWork(key: string, examples: Example[], first: Draft, addressed: Draft | undefined, arrival: boolean): Work {
  const [{ history, kept }, setState] = useState(() => {
    const own = load("sessionStorage", key);
    const latest = own ?? load("localStorage", key) ?? { now: addressed ?? first, earlier: [], later: [] };
    if (!addressed || (own && !arrival)) return { history: latest, kept: true };
    const history = replaced(latest, addressed);
    return { history, kept: save(key, history) };
  });
  const set = (history: History): void => setState({ history, kept: save(key, history) });
  const { now, earlier, later } = history;
  const [previous, ...older] = earlier;
  const [next, ...newer] = later;
  return {
    ...now,
    example: examples.find(({ text }) => text === now.text),
    kept,
    edit: (text) => set({ ...history, now: { ...now, text } }),
    replace: (draft) => set(replaced(history, draft)),
    undo: previous && (() => set({ now: previous, earlier: older, later: [now, ...later] })),
    redo: next && (() => set({ now: next, earlier: [now, ...earlier], later: newer })),
  };
}
