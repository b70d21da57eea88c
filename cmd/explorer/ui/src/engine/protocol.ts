// These mirror the types of the Go package cmd/explorer/engine.

export type Entry = { name: string; value: string };

/** A file has text, or bytes as base64. */
export type NamedFile = { name: string; text?: string; bytes?: string };

export type Depth = "checked" | "thorough";
export type Format = "html" | "csv" | "json";

export type Request = { command: string; fields: Entry[]; files?: NamedFile[]; depth?: Depth; format?: Format; narrow?: boolean };

export type Fault = { file: string; line: number; key: string; field: string; problem: string };

export type Test = { number: number; line: number; label: string; times: number; opposed: boolean; takers: string[] };
export type Outline = { adventure: boolean; sessions: number; endings: string[]; characters: string[]; points: number[]; tests: Test[] };
export type Tactic = { label?: string; line?: number; keep_back?: Record<string, number> };

export type Reply = {
  faults?: Fault[];
  text?: string;
  reading?: string[];
  reduced?: number;
  outline?: Outline;
  plan?: Tactic[];
  roll?: boolean;
  isParty?: boolean;
};

export type Message = { done: number; reply?: Reply };

/** A way to reach the engine. It rejects if the signal is aborted, or the engine is lost. */
export type Transport = (request: Request, signal: AbortSignal, progress: (done: number) => void) => Promise<Reply>;

export function refusal(problem: string): Reply {
  return { faults: [{ file: "", line: 0, key: "", field: "", problem }] };
}

/** The entries of those fields that are filled in. */
export function entriesOf(fields: Record<string, string | undefined>): Entry[] {
  return Object.entries(fields).flatMap(([name, value]) => (value?.trim() ? [{ name, value: value.trim() }] : []));
}
