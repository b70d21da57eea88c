import type { Transport } from "./protocol";
import type { Message, Packed } from "./types";

export type Modules = { program: WebAssembly.Module; kernel: WebAssembly.Module };

/** Work that is no longer wanted may finish within this, which is quicker than starting a new worker. */
const graceMilliseconds = 300;
const mostIdle = 2;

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

/** Runs each request in a worker of its own, so that the page never waits, and any request can be stopped. */
export function inWorkers(packed: Packed): Transport {
  const module = compile(packed);
  const source = URL.createObjectURL(new Blob([packed.Worker], { type: "text/javascript" }));
  const idle: Worker[] = [];

  function start(compiled: Modules): Worker {
    const worker = new Worker(source);
    worker.postMessage(compiled);
    return worker;
  }

  return async (request, signal, progress) => {
    const compiled = await module;
    signal.throwIfAborted();
    const worker = idle.pop() ?? start(compiled);
    return new Promise((resolve, reject) => {
      let timer: number | undefined;
      function abandon(): void {
        timer = window.setTimeout(() => worker.terminate(), graceMilliseconds);
        reject(signal.reason);
      }
      signal.addEventListener("abort", abandon);
      worker.onerror = (event) => {
        worker.terminate();
        reject(event.error);
      };
      worker.onmessage = ({ data }: MessageEvent<string>) => {
        const message: Message = JSON.parse(data);
        if (!message.reply) return progress(message.done);
        clearTimeout(timer);
        signal.removeEventListener("abort", abandon);
        if (idle.length < mostIdle) idle.push(worker);
        else worker.terminate();
        resolve(message.reply);
      };
      worker.postMessage(JSON.stringify(request));
    });
  };
}
