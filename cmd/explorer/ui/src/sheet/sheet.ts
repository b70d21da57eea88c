import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument, Scalar, visit, YAMLMap, YAMLSeq } from "yaml";
import { fold } from "../catalogue";
import type { Fault } from "../engine/protocol";

/** Keys and positions, from the top of a document. */
export type Path = (string | number)[];

export type Plain = string | Plain[] | { [key: string]: Plain };

const keyOf = (pair: Pair): string => (isScalar(pair.key) ? String(pair.key.value) : "");

function pairOf(node: unknown, key: string): Pair | undefined {
  return isMap(node) ? node.items.find((pair) => fold(keyOf(pair)) === fold(key)) : undefined;
}

/** A list of one needs no brackets. */
function itemsOf(node: unknown): unknown[] {
  if (isSeq(node)) return node.items;
  return isNode(node) && !(isScalar(node) && node.value === "") ? [node] : [];
}

/** A YAML text, read and changed in place, so that what a form does not touch stays, comments included. */
export class Sheet {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(text: string) {
    // With this schema every value is text, so "070" and "no" stay as they were typed.
    this.document = parseDocument(text.replaceAll("\u00a0", " "), { schema: "failsafe", lineCounter: this.lines });
  }

  get isReadable(): boolean {
    const { errors, contents } = this.document;
    try {
      this.document.toJS(); // This throws for an alias that leads nowhere, or multiplies without end.
    } catch {
      return false;
    }
    return errors.length === 0 && (contents === null || isMap(contents));
  }

  toString(): string {
    return this.document.toString({ lineWidth: 0, flowCollectionPadding: false });
  }

  node(path: Path): unknown {
    return path.reduce<unknown>((node, step) => (typeof step === "number" ? itemsOf(node)[step] : pairOf(node, step)?.value), this.document.contents);
  }

  has(path: Path): boolean {
    return this.node(path) !== undefined;
  }

  isMapping(path: Path): boolean {
    return isMap(this.node(path));
  }

  /** It is "" where there is nothing, and undefined for what one box cannot show. */
  text(path: Path): string | undefined {
    const node = this.node(path);
    if (!isNode(node)) return "";
    return isScalar(node) && !String(node.value).includes("\n") ? String(node.value) : undefined;
  }

  keys(path: Path): string[] {
    const node = this.node(path);
    return isMap(node) ? node.items.map(keyOf) : [];
  }

  /** The paths of a list's items. */
  items(path: Path): Path[] {
    return itemsOf(this.node(path)).map((_, i) => [...path, i]);
  }

  plain(path: Path): Plain | undefined {
    const node = this.node(path);
    return isNode(node) ? node.toJS(this.document) : undefined;
  }

  set(path: Path, value: Plain): void {
    const old = this.node(path);
    const fresh = this.create(value);
    if (isNode(old)) Object.assign(fresh, { comment: old.comment, commentBefore: old.commentBefore, anchor: "anchor" in old ? old.anchor : undefined });
    this.put(path, fresh);
  }

  /** Removes a key or an item. A key's comments stay behind, at the end of its mapping. */
  remove(path: Path): void {
    const last = path.at(-1);
    const above = path.slice(0, -1);
    const parent = this.node(above);
    const pair = typeof last === "string" ? pairOf(parent, last) : undefined;
    if (typeof last === "number" && isSeq(parent) && parent.items.length > 1) {
      parent.items.splice(last, 1);
    } else if (typeof last === "number") {
      this.remove(above);
    } else if (pair && isMap(parent)) {
      const comments = [pair.key, pair.value].flatMap((node) => (isNode(node) ? [node.commentBefore, node.comment] : []));
      parent.comment = [parent.comment, ...comments].filter(Boolean).join("\n") || null;
      parent.items.splice(parent.items.indexOf(pair), 1);
      if (parent.items.length === 0 && !parent.comment && typeof above.at(-1) === "string") this.remove(above);
    }
  }

  append(path: Path, value: Plain): void {
    this.list(path).items.push(this.create(value));
  }

  /** Adds the items of the same list in another sheet, with their comments. */
  appendFrom(other: Sheet, path: Path): void {
    const list = this.list(path);
    list.flow = false;
    list.items.push(...itemsOf(other.node(path)));
  }

  swap(path: Path, i: number, j: number): void {
    const { items } = this.list(path);
    [items[i], items[j]] = [items[j], items[i]];
  }

  /** The faults of the key or the item at a path. One that names no key on its line is its item's. */
  faultsAt(path: Path, faults: Fault[]): Fault[] {
    const last = path.at(-1);
    const target = typeof last === "string" ? pairOf(this.node(path.slice(0, -1)), last) : this.node(path);
    return target ? faults.filter((fault) => this.placeOf(fault) === target) : [];
  }

  hasFaultWithin(path: Path, faults: Fault[]): boolean {
    return faults.some(({ line }) => this.spans(this.node(path), line));
  }

  private spans(node: unknown, line: number): boolean {
    const range = isNode(node) ? node.range : undefined;
    return Boolean(range && this.lines.linePos(range[0]).line <= line && line <= this.lines.linePos(Math.max(range[0], range[1] - 1)).line);
  }

  private placeOf({ line, key }: Fault): unknown {
    let pair: Pair | undefined;
    let item: unknown;
    visit(this.document, {
      Pair: (_, candidate) => {
        if (this.spans(candidate.key, line) && fold(keyOf(candidate)) === fold(key) && isScalar(candidate.value)) pair ??= candidate;
      },
      Map: (position, candidate) => {
        if (typeof position === "number" && this.spans(candidate, line)) item = candidate;
      },
    });
    return pair ?? item;
  }

  private create(value: Plain): Scalar | YAMLMap | YAMLSeq {
    if (typeof value === "string") return Object.assign(new Scalar(value), /^(null|~)$/i.test(value) ? { type: Scalar.QUOTE_DOUBLE } : {});
    const node = this.document.createNode(value);
    const isFlat = Object.values(value).every((inner) => typeof inner === "string");
    return Object.assign(node as YAMLMap | YAMLSeq, { flow: Array.isArray(value) && isFlat });
  }

  private list(path: Path): YAMLSeq {
    const node = this.node(path);
    if (isSeq(node)) return node;
    const list = new YAMLSeq();
    list.items = itemsOf(node);
    this.put(path, list);
    return list;
  }

  private put(path: Path, node: Scalar | YAMLMap | YAMLSeq): void {
    const last = path.at(-1);
    const above = path.slice(0, -1);
    const parent = this.node(above);
    if (last === undefined) {
      this.document.contents = node;
    } else if (typeof last === "number") {
      if (isSeq(parent) || last > 0) this.list(above).items[last] = node;
      else this.put(above, node);
    } else {
      const map = isMap(parent) ? parent : new YAMLMap();
      if (map !== parent) this.put(above, map);
      const pair = pairOf(map, last);
      if (pair) pair.value = node;
      else map.items.push(this.document.createPair(last, node));
    }
  }
}
