import { standsAlone } from "../engine/engine";

export type Values = Record<string, string>;

/** What a bookmark holds. Texts go after the #, which has room for them and is never sent. */
export type Address = { page: string; fields: Values; texts: Values };

/** Browsers refuse much longer addresses. */
const mostTextLength = 500_000;

export function readAddress(): Address {
  const { page = "", ...fields } = Object.fromEntries(new URLSearchParams(location.search));
  return { page: standsAlone ? page : location.pathname.slice(1), fields, texts: Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}

export function hrefOf({ page, fields, texts }: Address): string {
  const url = new URL(standsAlone ? location.href : `/${page}`, location.href);
  const hash = String(new URLSearchParams(texts));
  url.search = String(new URLSearchParams(standsAlone && page ? { page, ...fields } : fields));
  url.hash = hash.length <= mostTextLength ? hash : "";
  return url.href;
}

/** The address came from outside, as a bookmark does, and not from a reload or the Back button. */
export function isArrival(): boolean {
  return history.state === null;
}

export function writeAddress(address: Address, how: "pushState" | "replaceState"): void {
  history[how]("seen", "", hrefOf(address));
}
