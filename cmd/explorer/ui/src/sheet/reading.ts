import { Document, isMap, isNode, isScalar, isSeq, type Pair, parseAllDocuments, type Scalar, visit } from "yaml";
import { alike } from "../catalogue";
import type { Fault } from "../engine/types";
import { lineEnd, lineStart, type Span, spanOf } from "./layout";
import { followed, forParser, itemsOf, keyOf, type Plain, pairsOf, plainOf, wordOf } from "./nodes";

/** Keys and positions, from the top of a document. */
export type Path = (string | number)[];

/** A pair of a mapping, or an item of a list. */
type Place = { path: Path; part: unknown; span: Span };

/** A YAML text, read as the engine reads it. */
export class Reading {
  source = "";
  isReadable = false;
  protected document = new Document();
  private knownPlaces: Place[] | undefined;

  constructor(source: string) {
    this.load(source);
  }

  protected load(source: string): void {
    // With this schema every value is text, so "070" and "no" stay as they were typed.
    const documents = parseAllDocuments(forParser(source), { schema: "failsafe", uniqueKeys: false, keepSourceTokens: true });
    this.source = source;
    this.document = documents[0] ?? Object.assign(new Document(), { contents: null });
    this.knownPlaces = undefined;
    const { errors, contents } = this.document;
    try {
      JSON.stringify(this.document.toJS()); // This throws for an alias that leads nowhere, or has no end.
      this.isReadable = errors.length === 0 && (contents === null || isMap(contents));
    } catch {
      this.isReadable = false;
    }
  }

  protected pair(node: unknown, key: string): Pair | undefined {
    return pairsOf(node, this.document).find((pair) => alike(keyOf(pair), key));
  }

  /** The child of a node, which may be an alias. */
  protected child(node: unknown, step: string | number): unknown {
    return typeof step === "number" ? itemsOf(node)[step] : this.pair(node, step)?.value;
  }

  protected node(path: Path): unknown {
    return path.reduce<unknown>((node, step) => followed(this.child(node, step), this.document), this.document.contents);
  }

  protected span(node: unknown): Span {
    return spanOf(node, this.source);
  }

  has(path: Path): boolean {
    return this.node(path) !== undefined;
  }

  isMapping(path: Path): boolean {
    return isMap(this.node(path));
  }

  isList(path: Path): boolean {
    return isSeq(this.node(path));
  }

  /** It is "" where there is nothing, and undefined for what one box cannot show. */
  text(path: Path): string | undefined {
    const node = this.node(path);
    if (!isNode(node)) return "";
    return isScalar(node) && !wordOf(node).includes("\n") ? wordOf(node) : undefined;
  }

  keys(path: Path): string[] {
    return pairsOf(this.node(path), this.document).map(keyOf);
  }

  /** The paths of a list's items. */
  items(path: Path): Path[] {
    return itemsOf(this.node(path)).map((_, i) => [...path, i]);
  }

  plain(path: Path): Plain {
    return plainOf(this.node(path), this.document);
  }

  /** The words directly under some keys, wherever those stand; with no keys, all the words. */
  words(...keys: string[]): string[] {
    return this.scalars(keys).map(wordOf);
  }

  protected scalars(keys: string[]): Scalar[] {
    const found: Scalar[] = [];
    visit(this.document, {
      Scalar: (_, scalar, above) => {
        const holder = above.flatMap((pair) => ("key" in pair && pair.key !== scalar ? [keyOf(pair)] : [])).at(-1) ?? "";
        if (keys.length === 0 || keys.some((key) => alike(holder, key))) found.push(scalar);
      },
    });
    return found;
  }

  /** All of them, each before those within it. */
  private get places(): Place[] {
    const within = (node: unknown, above: Path): Place[] => {
      const place = (step: string | number, part: unknown, value: unknown): Place[] => [
        { path: [...above, step], part, span: this.span(part) },
        ...within(value, [...above, step]),
      ];
      if (isMap(node)) return node.items.flatMap((pair) => place(keyOf(pair), pair, pair.value));
      return isSeq(node) ? node.items.flatMap((item, i) => place(i, item, item)) : [];
    };
    this.knownPlaces ??= within(this.document.contents, []);
    return this.knownPlaces;
  }

  /** The line and column of what is at a path, as the engine counts them. */
  position(path: Path): [line: number, column: number] {
    const [start] = this.span(this.node(path));
    const lines = this.source.slice(0, start).split("\n");
    return [lines.length, [...(lines.at(-1) ?? "")].length + 1];
  }

  /** The innermost place at a line and a column. A mapping's first key starts where it does, and then the mapping is meant. */
  private placeAt(line: number, column: number): Place | undefined {
    const lines = this.source.split("\n");
    const at = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n").length;
    return this.places.findLast(({ path, span: [start, end] }) => at <= end && (start < at || (start === at && typeof path.at(-1) === "number")));
  }

  pathAt(line: number, column: number): Path | undefined {
    return this.placeAt(line, column)?.path;
  }

  private placeOf({ line, column, key, code }: Fault): Place | undefined {
    if (line === 0) return undefined;
    const start = this.source.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const onLine = this.places.filter(({ span }) => lineStart(this.source, span[0]) <= start && start <= lineEnd(this.source, span[1]));
    const isKeyed = ({ path }: Place): boolean => alike(String(path.at(-1)), key);
    const found = column > 0 ? this.placeAt(line, column) : (onLine.findLast(isKeyed) ?? onLine.findLast(({ part }) => isMap(part)));
    const isChild = ({ part }: Place): boolean => isMap(found?.part) && found.part.items.some((pair) => pair === part);
    const place = this.places.find((other) => isChild(other) && isKeyed(other)) ?? found;
    // No control stands for a key that the format lacks.
    const holder = (): Place | undefined => this.places.find(({ path }) => String(path) === String(place?.path.slice(0, -1)));
    return ["unknown-key", "misspelt-key"].includes(code) && place && isKeyed(place) ? holder() : place;
  }

  pathOf(fault: Fault): Path | undefined {
    return this.placeOf(fault)?.path;
  }

  /** The faults of the key or the item at a path. */
  faultsAt(path: Path, faults: Fault[]): Fault[] {
    const last = path.at(-1);
    const part = typeof last === "string" ? this.pair(this.node(path.slice(0, -1)), last) : this.node(path);
    return part ? faults.filter((fault) => this.placeOf(fault)?.part === part) : [];
  }

  /** Those, and the faults of all that is within it. */
  faultsWithin(path: Path, faults: Fault[]): Fault[] {
    const [start, end] = this.span(this.node(path));
    const isWithin = (span?: Span): boolean => span !== undefined && start <= span[0] && span[1] <= end;
    const own = this.faultsAt(path, faults);
    return faults.filter((fault) => own.includes(fault) || isWithin(this.placeOf(fault)?.span));
  }
}
