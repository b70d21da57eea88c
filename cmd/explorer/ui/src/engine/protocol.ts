import type { Entry, Fault, Reply, Request } from "./types";

export type Depth = "rough" | "checked" | "thorough";
export type Format = "html" | "csv" | "json";

/** A way to reach the engine. It rejects if the signal is aborted, or the engine is lost. */
export type Transport = (request: Request, signal: AbortSignal, progress: (done: number) => void) => Promise<Reply>;

export const faultOf = (problem: string, field = ""): Fault => ({ code: "", file: "", line: 0, column: 0, key: "", field, problem, plain: problem });

export const refusal = (problem: string): Reply => ({ faults: [faultOf(problem)] });

/** The entries of those fields that are filled in. A list gives a field several times. */
export function entriesOf(fields: Record<string, string | string[] | undefined>): Entry[] {
  return Object.entries(fields).flatMap(([name, values]) => [values ?? []].flat().flatMap((value) => (value.trim() ? [{ name, value: value.trim() }] : [])));
}
