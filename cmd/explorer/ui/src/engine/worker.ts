// This runs in a worker, after Go's wasm_exec.js. Its first message is the compiled engine, and the rest are requests.
import { link } from "./link";
import type { Modules } from "./workers";

declare function answer(request: string): void;

let started: Promise<void> | undefined;

async function start({ program, kernel }: Modules): Promise<void> {
  const go = new Go();
  go.run(await link(program, kernel, go.importObject)).finally(() => reportError(new Error("the engine stopped")));
}

self.onmessage = ({ data }: MessageEvent<Modules | string>) => {
  if (typeof data === "string") started?.then(() => answer(data)).catch(reportError);
  else started = start(data);
};
