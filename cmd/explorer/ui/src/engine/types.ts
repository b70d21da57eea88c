// Generated from the Go types by go generate. DO NOT EDIT.

export type Actor = {
  name: string;
  onlyFoe: boolean;
};

export type Catalogue = {
  scenarios: Example[];
  rules: Example[];
  measures: Example[];
  metrics: Example[];
  foes: Example[];
  steps: Example[];
  tables: Record<string, Listing>;
  rows: Record<string, Row[]>;
  skills: Record<string, string>;
  sunsigns: string[];
  d10: Record<string, Record<string, number>>;
  folds: Record<string, string>;
};

export type Choice = {
  word: string;
  label: string;
};

export type Cover = {
  location: string;
  stops: number[];
  rigid: boolean;
};

export type Doubt = {
  words: string;
  offers: Offer[];
};

export type Edit = {
  who: string;
  key: string;
  change: string;
  value: string;
};

export type Entry = {
  name: string;
  value: string;
};

export type Example = {
  name: string;
  title: string;
  text: string;
};

export type Fault = {
  code: string;
  file: string;
  line: number;
  column: number;
  key: string;
  field: string;
  who?: string;
  problem: string;
  plain: string;
};

export type Field = {
  key: string;
  label: string;
  help: string;
  kind?: string;
  range?: Range;
  choices?: Choice[];
  table?: string;
  entries?: Shape;
  list?: boolean;
  default?: string;
  hint?: string;
  example?: string;
  main?: boolean;
};

export type File = {
  name: string;
  text?: string;
  bytes?: string;
};

export type Listing = {
  name: string;
  fields: Field[];
};

export type Message = {
  done: number;
  reply?: Reply;
};

export type Offer = {
  words: string;
  writes: Write[];
};

export type Outline = {
  name: string;
  adventure: boolean;
  wounds: boolean;
  sessions: number;
  endings: string[];
  characters: string[];
  points: number[];
  own: number[];
  about: string;
  tests: Test[];
};

export type Packed = {
  Worker: string;
  Module: string;
  Kernel: string;
};

export type Range = {
  Lowest: number;
  Highest: number;
};

export type Reply = {
  faults?: Fault[];
  text?: string;
  reading?: string[];
  gist?: string;
  reduced?: number;
  outline?: Outline;
  plan?: Edit[];
  roll?: boolean;
  offers?: Offer[];
  doubts?: Doubt[];
  rules?: string;
  actors?: Actor[];
  covers?: Cover[];
  imported?: boolean;
};

export type Request = {
  command: string;
  fields: Entry[];
  files?: File[];
  depth?: string;
  format?: string;
  narrow?: boolean;
  plan?: Edit[];
  party?: string[];
  foes?: string[];
};

export type Row = {
  Raise: number;
  Reroll: boolean;
  Cost: number;
};

export type Shape = {
  kind?: string;
  range?: Range;
  choices?: Choice[];
  table?: string;
  entries?: Shape;
  list?: boolean;
  default?: string;
  hint?: string;
};

export type Test = {
  number: number;
  label: string;
  times: number;
  opposed: boolean;
  fight: boolean;
  takers: string[];
};

export type Write = {
  list?: string;
  name?: string;
  line?: number;
  column?: number;
  key: string;
  value: string;
  was?: string;
  isSkill?: boolean;
};
