// This runs in a worker, after Go's wasm_exec.js. Its first message is the compiled engine.
import { link } from "./link";
import type { Modules, Task } from "./workers";

declare function answer(request: string, member: number, size: number): void;
declare function deliver(...parts: Uint8Array[]): void;

let started: Promise<void> | undefined;

async function start({ program, kernel }: Modules): Promise<void> {
  const go = new Go();
  go.run(await link(program, kernel, go.importObject)).finally(() => reportError(new Error("the engine stopped")));
}

self.onmessage = ({ data }: MessageEvent<Modules | Task | Uint8Array[]>) => {
  if (Array.isArray(data)) deliver(...data);
  else if ("request" in data) started?.then(() => answer(data.request, data.member, data.size)).catch(reportError);
  else started = start(data);
};
