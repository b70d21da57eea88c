/** @typedef {(...parameters: number[]) => number} Routine */

/**
 * Instantiates a Go program with its SIMD kernel. Each needs the other, so the kernel's routines are looked up late.
 * @type {(program: WebAssembly.Module, kernel: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>}
 */
export async function link(program, kernel, imports) {
  /** @type {Record<string, Routine>} */
  let routines = {};
  /** @type {(routine: WebAssembly.ModuleExportDescriptor) => [string, Routine]} */
  const late = ({ name }) => [name, (...parameters) => routines[name]?.(...parameters) ?? 0];
  const instance = await WebAssembly.instantiate(program, { ...imports, kernel: Object.fromEntries(WebAssembly.Module.exports(kernel).map(late)) });
  const linked = await WebAssembly.instantiate(kernel, { go: { memory: /** @type {WebAssembly.Memory} */ (instance.exports.mem) } });
  routines = /** @type {Record<string, Routine>} */ (linked.exports);
  return instance;
}
