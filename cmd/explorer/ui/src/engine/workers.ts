import type { Transport } from "./protocol";
import type { Message, Packed, Reply, Request } from "./types";

export type Modules = { program: WebAssembly.Module; kernel: WebAssembly.Module };

/** All the members of a team get the same request, and share its work. */
export type Task = { request: string; member: number; size: number };

/** Work that is no longer wanted may finish within this, which is quicker than starting a new worker. */
const graceMilliseconds = 300;

/** Each worker has an engine of its own, of some 40 MB, so a phone gets fewer. */
function teamSize(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return matchMedia("(pointer: coarse)").matches ? Math.min(3, Math.ceil(cores / 2)) : Math.min(8, cores);
}

/** These take too little work to share. */
const lookups = ["outline", "cover", "open", "tidy", "birthday", "decide"];

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function compile({ Module, Kernel }: Packed): Promise<Modules> {
  const unpacked = new Blob([bytesOf(Module)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const program = await WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  return { program, kernel: await WebAssembly.compile(bytesOf(Kernel)) };
}

/** Gives a team a request, and passes each member's part of the work to all. The first member's reply is the whole one. */
function run(team: Worker[], request: string, progress: (done: number) => void): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const parts = new Map<Worker, Uint8Array>();
    const replies = new Map<Worker, Reply>();
    function share(): void {
      const all = team.map((worker) => parts.get(worker));
      parts.clear();
      for (const worker of team) worker.postMessage(all);
    }
    for (const [member, worker] of team.entries()) {
      worker.onerror = (event) => reject(event.error);
      worker.onmessage = ({ data }: MessageEvent<string | Uint8Array>) => {
        const message: Message | undefined = typeof data === "string" ? JSON.parse(data) : undefined;
        if (typeof data !== "string") parts.set(worker, data);
        else if (message?.reply) replies.set(worker, message.reply);
        else if (member === 0) progress(message?.done ?? 0);
        if (parts.size === team.length) share();
        if (replies.size === team.length) resolve(replies.get(team[0] ?? worker) ?? {});
      };
      worker.postMessage({ request, member, size: team.length } satisfies Task);
    }
  });
}

/** Runs each request in workers of its own, so that the page never waits, and any request can be stopped. */
export function inWorkers(packed: Packed): Transport {
  const module = compile(packed);
  const source = URL.createObjectURL(new Blob([packed.Worker], { type: "text/javascript" }));
  const idle: Worker[] = [];

  function start(compiled: Modules): Worker {
    const worker = new Worker(source);
    worker.postMessage(compiled);
    return worker;
  }

  function stop(workers: Worker[]): void {
    for (const worker of workers) worker.terminate();
  }

  /** A first figure does not wait for more workers to start. */
  function sizeFor({ command, depth }: Request): number {
    if (lookups.includes(command)) return 1;
    return depth === "rough" && ["run", "odds"].includes(command) ? Math.max(1, Math.min(idle.length - 1, teamSize())) : teamSize();
  }

  return async (request, signal, progress) => {
    const compiled = await module;
    signal.throwIfAborted();
    const team = Array.from({ length: sizeFor(request) }, () => idle.pop() ?? start(compiled));
    return new Promise((resolve, reject) => {
      let timer: number | undefined;
      function abandon(): void {
        timer = window.setTimeout(() => stop(team), graceMilliseconds);
        reject(signal.reason);
      }
      function finish(reply: Reply): void {
        clearTimeout(timer);
        signal.removeEventListener("abort", abandon);
        idle.push(...team);
        stop(idle.splice(teamSize() + 1));
        resolve(reply);
      }
      signal.addEventListener("abort", abandon);
      run(team, JSON.stringify(request), progress).then(finish, (error) => {
        stop(team);
        reject(error);
      });
    });
  };
}
