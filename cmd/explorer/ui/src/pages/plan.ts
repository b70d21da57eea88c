import { useEffect, useMemo } from "preact/hooks";
import { type Asking, useAsking } from "../engine/engine";
import type { Reply, Request } from "../engine/types";
import { keep, load } from "../state/store";

type Kept = { key: string; reply: Reply };

const mostKept = 20;

/** The page's policy has the hash of its script, so a plan lasts no longer than the page that made it. */
const edition = document.querySelector("meta[http-equiv]")?.getAttribute("content");

/** An adventure's plan, just as the command finds it. It is worked out once, and kept. */
export function usePlan(request: Request | undefined): Asking {
  const key = `${edition}\n${JSON.stringify(request)}`;
  const all = useMemo(() => (key && load<Kept[]>("localStorage", "plans")) || [], [key]);
  const known = all.find((kept) => kept.key === key)?.reply;
  const asking = useAsking(known ? undefined : request);
  const found = asking.isCurrent && !asking.reply?.faults ? asking.reply : undefined;
  useEffect(() => {
    if (found) keep("localStorage", "plans", [{ key, reply: found }, ...all].slice(0, mostKept));
  }, [found, key, all]);
  return known ? { ...asking, reply: known, isCurrent: true } : asking;
}
