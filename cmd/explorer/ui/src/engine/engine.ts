import { useEffect, useRef, useState } from "preact/hooks";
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

/** The latest sound replies, by request, so that an answer outlasts a visit to another page. */
const remembered = new Map<string, Reply>();
const mostRemembered = 40;

function recall(text: string): Reply | undefined {
  const reply = remembered.get(text);
  if (reply) remember(text, reply);
  return reply;
}

function remember(text: string, reply: Reply): void {
  remembered.delete(text);
  remembered.set(text, reply);
  for (const oldest of [...remembered.keys()].slice(0, -mostRemembered)) remembered.delete(oldest);
}

export type Asking = {
  /** Unless it is current, this is the reply to an earlier request. */
  reply: Reply | undefined;
  isCurrent: boolean;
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
  const latest = useRef<{ text: string; reply: Reply } | undefined>(undefined);
  const [done, setDone] = useState(0);
  const [, setAnswered] = useState(0);
  const [cancelledText, setCancelledText] = useState<string>();
  if (cancelledText !== undefined && cancelledText !== text) setCancelledText(undefined);
  const known = text === undefined ? undefined : recall(text);
  if (text !== undefined && known) latest.current = { text, reply: known };
  const isCurrent = text !== undefined && latest.current?.text === text;
  const cancelled = text !== undefined && cancelledText === text && !isCurrent;
  const wanted = cancelled || isCurrent ? undefined : text;

  useEffect(() => {
    if (wanted === undefined) return;
    const control = new AbortController();
    async function send(text: string): Promise<void> {
      const request: Request = JSON.parse(text);
      const reply = await ask(request, control.signal, (share) => control.signal.aborted || setDone(share));
      if (control.signal.aborted) return;
      if (!reply.faults && !request.format) remember(text, reply);
      latest.current = { text, reply };
      setAnswered((count) => count + 1);
    }
    const timer = setTimeout(() => send(wanted), latest.current ? pauseMilliseconds : 0);
    setDone(0);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [wanted]);

  return {
    reply: text === undefined ? undefined : latest.current?.reply,
    isCurrent,
    busy: wanted !== undefined,
    done,
    cancelled,
    setCancelled: (now) => setCancelledText(now ? text : undefined),
  };
}
