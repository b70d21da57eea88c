import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import { alike } from "../catalogue";
import type { Fault } from "../engine/types";
import { copyOf, flatten, followed, itemsOf, keyOf, type Plain, pairsOf, plainOf } from "./nodes";

/** Keys and positions, from the top of a document. */
export type Path = (string | number)[];

/** A YAML text, read and changed in place, so that what a form does not touch stays, comments included. */
export class Sheet {
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly anchors = new Map<string, Node>();
  private touched = false;
  readonly isReadable: boolean;

  constructor(readonly source: string) {
    // With this schema every value is text, so "070" and "no" stay as they were typed.
    this.document = parseDocument(source.replaceAll("\u00a0", " "), { schema: "failsafe", lineCounter: this.lines, uniqueKeys: false });
    visit(this.document, { Value: (_, node) => void (node.anchor && this.anchors.set(node.anchor, node)) });
    const { errors, contents } = this.document;
    try {
      JSON.stringify(this.document.toJS()); // This throws for an alias that leads nowhere, or has no end.
      this.isReadable = errors.length === 0 && (contents === null || isMap(contents));
    } catch {
      this.isReadable = false;
    }
  }

  /** The text, if it was changed. An alias whose anchor has gone, or now comes later, is written out. */
  changed(): string | undefined {
    if (!this.touched) return undefined;
    visit(this.document, { Alias: (_, alias) => (alias.resolve(this.document) ? undefined : copyOf(this.anchors.get(alias.source))) });
    return this.document.toString({ lineWidth: 0, flowCollectionPadding: false });
  }

  private pair(node: unknown, key: string): Pair | undefined {
    return pairsOf(node, this.document).find((pair) => alike(keyOf(pair), key));
  }

  private node(path: Path): unknown {
    const within = (node: unknown, step: string | number): unknown => (typeof step === "number" ? itemsOf(node)[step] : this.pair(node, step)?.value);
    return path.reduce<unknown>((node, step) => followed(within(node, step), this.document), this.document.contents);
  }

  /** The node at a path, once it and all above it are no other's too. */
  private own(path: Path): unknown {
    this.touched = true;
    const unshared = (node: unknown): unknown => (isAlias(node) ? copyOf(node.resolve(this.document)) : node);
    return path.reduce<unknown>((node, step) => {
      if (typeof step === "number") {
        if (isSeq(node) && step < node.items.length) node.items[step] = unshared(node.items[step]);
        return itemsOf(node)[step];
      }
      let pair = this.pair(node, step);
      if (!pair || !isMap(node)) return undefined;
      if (!node.items.includes(pair)) {
        pair = copyOf(pair);
        node.items.push(pair);
      }
      pair.value = unshared(pair.value);
      return pair.value;
    }, this.document.contents);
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
    return isScalar(node) && !String(node.value).includes("\n") ? String(node.value) : undefined;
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

  /** The words under some keys, wherever those stand; with no keys, all the words. A change to one is a change to the sheet. */
  words(...keys: string[]): { text: string; set: (text: string) => void }[] {
    const found: Scalar[] = [];
    visit(this.document, {
      Scalar: (_, scalar, above) => {
        const isUnder = (key: string): boolean => above.some((pair) => "key" in pair && pair.key !== scalar && alike(keyOf(pair), key));
        if (keys.length === 0 || keys.some(isUnder)) found.push(scalar);
      },
    });
    const setter = (scalar: Scalar) => (text: string) => {
      [scalar.value, this.touched] = [text, true];
    };
    return found.map((scalar) => ({ text: String(scalar.value), set: setter(scalar) }));
  }

  set(path: Path, value: Plain): void {
    const old = this.own(path);
    const fresh = this.create(value);
    if (isNode(old)) Object.assign(fresh, { comment: old.comment, commentBefore: old.commentBefore, anchor: "anchor" in old ? old.anchor : undefined });
    this.put(path, fresh);
  }

  /** Sets a key, or removes it for "". */
  setOrRemove(path: Path, value: string): void {
    if (value === "") this.remove(path);
    else this.set(path, value);
  }

  /** Removes an item with its comments, or a key, whose comments stay at the end of its mapping. What that empties goes too. */
  remove(path: Path): void {
    if (!this.has(path)) return;
    const last = path.at(-1);
    const above = path.slice(0, -1);
    const parent = this.own(above);
    if (typeof last === "number") {
      const { items } = this.list(above);
      items.splice(last, 1);
      if (items.length === 0) this.remove(above);
    } else if (last !== undefined && isMap(parent)) {
      const drop = (): void => {
        const pair = parent.items.find((pair) => alike(keyOf(pair), last));
        const comments = [pair?.key, pair?.value].flatMap((node) => (isNode(node) ? [node.commentBefore, node.comment] : []));
        parent.comment = [parent.comment, ...comments].filter(Boolean).join("\n") || null;
        parent.items = parent.items.filter((other) => other !== pair);
      };
      drop();
      if (this.has(path)) {
        flatten(parent, this.document);
        drop();
      }
      if (parent.items.length === 0 && !parent.comment && typeof above.at(-1) === "string") this.remove(above);
    }
  }

  append(path: Path, value: Plain): void {
    this.list(path).items.push(this.create(value));
  }

  /** Puts another sheet's item, with its comments, at a place in a list or just past its end. */
  adopt(path: Path, at: number, other: Sheet, item: Path): void {
    const list = this.list(path);
    list.flow = false;
    list.items[at] = other.node(item);
    for (const [name, node] of other.anchors) this.anchors.set(name, node);
  }

  swap(path: Path, i: number, j: number): void {
    const { items } = this.list(path);
    [items[i], items[j]] = [items[j], items[i]];
  }

  /** The faults of the key or the item at a path. One that names no key on its line is its item's. */
  faultsAt(path: Path, faults: Fault[]): Fault[] {
    const last = path.at(-1);
    const target = typeof last === "string" ? this.pair(this.node(path.slice(0, -1)), last) : this.node(path);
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
        const holdsWords = itemsOf(candidate.value).every((item) => isScalar(item) || (isMap(item) && item.items.length === 0));
        if (holdsWords && (this.spans(candidate.key, line) || this.spans(candidate.value, line)) && alike(keyOf(candidate), key)) pair ??= candidate;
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
    const node = this.own(path);
    const list = isSeq(node) ? node : Object.assign(new YAMLSeq(), { items: itemsOf(node) });
    if (list !== node) this.put(path, list);
    // The parser gives the first item's comment to the list.
    const [first] = list.items;
    if (list.commentBefore && isNode(first) && !list.flow) {
      [first.commentBefore, list.commentBefore] = [[list.commentBefore, first.commentBefore].filter(Boolean).join("\n"), null];
    }
    return list;
  }

  private put(path: Path, node: Scalar | YAMLMap | YAMLSeq): void {
    const last = path.at(-1);
    const above = path.slice(0, -1);
    const parent = this.own(above);
    if (last === undefined) {
      this.document.contents = node;
    } else if (typeof last === "number") {
      if (isSeq(parent) || last > 0) this.list(above).items[last] = node;
      else this.put(above, node);
    } else {
      const map = isMap(parent) ? parent : new YAMLMap();
      if (map !== parent) this.put(above, map);
      const pair = map.items.find((pair) => alike(keyOf(pair), last));
      if (pair) pair.value = node;
      else map.items.push(this.document.createPair(last, node));
    }
  }
}
