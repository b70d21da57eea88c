import { useEffect, useRef, useState } from "preact/hooks";
import { type Asking, useAsking } from "./engine/engine";
import type { Depth } from "./engine/protocol";
import type { Fault, Reply, Request } from "./engine/types";

const phone = matchMedia("screen and (max-width: 30rem)");

function useNarrow(): boolean {
  const [narrow, setNarrow] = useState(phone.matches);
  useEffect(() => {
    const follow = (): void => setNarrow(phone.matches);
    phone.addEventListener("change", follow);
    return () => phone.removeEventListener("change", follow);
  }, []);
  return narrow;
}

/** A fault may have words for where it is. */
export type Placed = Fault & { place?: string };

export type Report = Asking & { request: Request; faults: Placed[]; isRough: boolean; deepen: (depth: Depth) => void };

/** The depth that the user has asked for, by request. It outlasts the page that asked. */
const deepened = new Map<string, Depth>();

/** A replay is one trial. Fairness plays so many births that a rough answer would come hardly sooner. */
const neverRough = ["replay", "fairness"];

/** Keeps a report in step with a request. A simulated one is rough at first, and is then refined. */
export function useReport(plain: Request): Report {
  const text = JSON.stringify(plain);
  const narrow = useNarrow();
  const [, setAsked] = useState(0);
  const depth = deepened.get(text);
  const startsRough = !neverRough.includes(plain.command);
  const first = useAsking({ ...plain, narrow, depth: startsRough ? "rough" : undefined });
  const needsMore = startsRough && first.isCurrent && Boolean(first.reply?.reduced);
  const refined = useAsking(needsMore ? { ...plain, narrow } : undefined);
  const deep = useAsking(depth && { ...plain, narrow, depth });

  const stages = [first, ...(needsMore ? [refined] : []), ...(depth ? [deep] : [])];
  const best = stages.findLast(({ isCurrent }) => isCurrent);
  const shown = useRef<Reply | undefined>(undefined);
  shown.current = best?.reply ?? shown.current;

  function deepen(depth: Depth | undefined): void {
    if (depth) deepened.set(text, depth);
    else deepened.delete(text);
    setAsked((count) => count + 1);
  }
  // To cancel a deeper simulation is to go back to the usual one.
  const working = depth ? { ...deep, setCancelled: () => deepen(undefined) } : (stages.at(-1) ?? first);
  return {
    ...working,
    reply: shown.current,
    isCurrent: best !== undefined,
    isRough: needsMore && best === first,
    request: { ...plain, narrow, depth },
    faults: shown.current?.faults ?? [],
    deepen,
  };
}
