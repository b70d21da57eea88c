import { useEffect, useState } from "preact/hooks";
import { refusal } from "./protocol";
import { askServer } from "./server";
import type { Reply, Request } from "./types";
import { inWorkers } from "./workers";

const packed = document.getElementById("engine")?.textContent;

/** The page is one file, with no server behind it. */
export const standsAlone = Boolean(packed);

const transport = packed ? inWorkers(JSON.parse(packed)) : askServer;
const lost = standsAlone
  ? "the engine could not run; ask for less, or open this page in a newer browser"
  : "the explorer has stopped; start it again as you did before, and your work will still be here";

export async function ask(request: Request, signal = new AbortController().signal, progress = (_done: number): void => {}): Promise<Reply> {
  return transport(request, signal, progress).catch(() => refusal(lost));
}

export type Asking = {
  /** While busy, this is the reply to an earlier request. */
  reply: Reply | undefined;
  busy: boolean;
  /** The share of the work that is done, or 0 if that is not known. */
  done: number;
  cancelled: boolean;
  setCancelled: (cancelled: boolean) => void;
};

/** A pause in typing, after which a request is sent. */
const pauseMilliseconds = 200;

/** Keeps a reply in step with a request. */
export function useAsking(request: Request | undefined): Asking {
  const text = request && JSON.stringify(request);
  const [latest, setLatest] = useState<{ text: string; reply: Reply }>();
  const [done, setDone] = useState(0);
  const [cancelledText, setCancelledText] = useState<string>();
  const cancelled = text !== undefined && cancelledText === text;
  const pause = latest ? pauseMilliseconds : 0;
  const wanted = cancelled || latest?.text === text ? undefined : text;

  useEffect(() => {
    if (wanted === undefined) return;
    const control = new AbortController();
    const timer = setTimeout(async () => {
      const reply = await ask(JSON.parse(wanted), control.signal, (share) => control.signal.aborted || setDone(share));
      if (!control.signal.aborted) setLatest({ text: wanted, reply });
    }, pause);
    setDone(0);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [wanted, pause]);

  return {
    reply: text === undefined || cancelled ? undefined : latest?.reply,
    busy: wanted !== undefined,
    done,
    cancelled,
    setCancelled: (now) => setCancelledText(now ? text : undefined),
  };
}
