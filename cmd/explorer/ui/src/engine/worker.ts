// This runs in a worker, after Go's wasm_exec.js. Its first message is the compiled engine, and the rest are requests.

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
declare function answer(request: string): void;

let started: Promise<void> | undefined;

async function start(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  const running = go.run(await WebAssembly.instantiate(module, go.importObject));
  running.finally(() => reportError(new Error("the engine stopped")));
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data === "string") started?.then(() => answer(data)).catch(reportError);
  else started = start(data);
};

export {};
