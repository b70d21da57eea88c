// This runs in a worker, after Go's wasm_exec.js. Its first message is the compiled engine, and the rest are requests.
import type { Modules } from "./workers";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
declare function answer(request: string): void;

type Routine = (...parameters: number[]) => number;

let started: Promise<void> | undefined;

async function start({ program, kernel }: Modules): Promise<void> {
  const go = new Go();
  // The program needs the kernel's routines, and the kernel the program's memory, so the routines are looked up late.
  let routines: Record<string, Routine> = {};
  const late = (name: string): [string, Routine] => [name, (...parameters) => routines[name]?.(...parameters) ?? 0];
  const names = WebAssembly.Module.exports(kernel).map(({ name }) => name);
  const instance = await WebAssembly.instantiate(program, { ...go.importObject, kernel: Object.fromEntries(names.map(late)) });
  const linked = await WebAssembly.instantiate(kernel, { go: { memory: instance.exports.mem as WebAssembly.Memory } });
  routines = linked.exports as Record<string, Routine>;
  go.run(instance).finally(() => reportError(new Error("the engine stopped")));
}

self.onmessage = ({ data }: MessageEvent<Modules | string>) => {
  if (typeof data === "string") started?.then(() => answer(data)).catch(reportError);
  else started = start(data);
};
