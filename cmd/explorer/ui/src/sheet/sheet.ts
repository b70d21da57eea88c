import { type Alias, isAlias, isCollection, isMap, isPair, isSeq, Lexer, type Pair, visit, type YAMLMap, type YAMLSeq } from "yaml";
import { alike } from "../catalogue";
import { afterColon, asItem, indentAt, inline, isBlock, lineEnd, lineStart, type Span } from "./layout";
import { forParser, isColonSkill, isMerge, itemsOf, keyOf, type Plain, pairsOf, plainOf, wordOf } from "./nodes";
import { type Path, Reading } from "./reading";

export type { Path };

const commentsIn = (source: string): number => [...new Lexer().lex(forParser(source))].filter((token) => token.startsWith("#")).length;

/** A YAML text that a form edits. Each edit rewrites just the characters that it is about. */
export class Sheet extends Reading {
  /** An edit has had to drop a comment. */
  isLossy = false;

  /** Makes some changes, which must not overlap. An alias whose anchor has gone, or now comes later, is written out. */
  private splice(...changes: [Span, string][]): void {
    const anchored = new Map<string, Plain>();
    visit(this.document, { Value: (_, node) => void (node.anchor && anchored.set(node.anchor, plainOf(node, this.document))) });
    const make = (all: [Span, string][]): void => {
      const lastFirst = all.toSorted(([a], [b]) => b[0] - a[0]);
      this.load(lastFirst.reduce((source, [[start, end], text]) => source.slice(0, start) + text + source.slice(end), this.source));
    };
    make(changes);
    const lost: Alias[] = [];
    visit(this.document, { Alias: (_, alias) => void (alias.resolve(this.document) || lost.push(alias)) });
    if (lost.length > 0) make(lost.map((alias) => [this.span(alias), inline(anchored.get(alias.source) ?? "")]));
  }

  /** Writes out each alias and each inherited key on the way to a path, so that a change there is to nothing else. */
  private unshare(path: Path): void {
    for (const [depth, step] of path.entries()) {
      const parent = this.node(path.slice(0, depth));
      const pair = typeof step === "string" ? this.pair(parent, step) : undefined;
      const child = this.child(parent, step);
      if (pair && isMap(parent) && !parent.items.includes(pair)) this.addPair(parent, keyOf(pair), plainOf(child, this.document));
      else if (isAlias(child)) this.splice([this.span(child), inline(plainOf(child, this.document))]);
    }
  }

  set(path: Path, value: Plain): void {
    const comments = commentsIn(this.source);
    this.put(path, value);
    this.isLossy ||= commentsIn(this.source) < comments;
  }

  /** Sets a key, or removes it for "". */
  setOrRemove(path: Path, value: string): void {
    if (value === "") this.remove(path);
    else this.set(path, value);
  }

  private put(path: Path, value: Plain): void {
    this.unshare(path);
    const last = path.at(-1);
    const above = path.slice(0, -1);
    const parent = this.node(above);
    if (last === undefined) {
      const end = this.source.length;
      const text = afterColon(value, "")
        .replace(/^\n/, "")
        .replace(/^ {1,2}/gm, "");
      this.splice(parent ? [this.span(parent), text] : [[end, end], `${this.source.match(/[^\n]$/) ? "\n" : ""}${text}\n`]);
    } else if (typeof last === "string") {
      const pair = this.pair(parent, last);
      if (!isMap(parent)) this.put(above, { [last]: value });
      else if (pair) this.replaceValue(parent, pair, value);
      else this.addPair(parent, last, value);
    } else if (last >= itemsOf(parent).length) {
      this.append(above, value);
    } else if (!isSeq(parent)) {
      this.put(above, value);
    } else if (parent.flow || !isBlock(parent.items[last])) {
      this.splice([this.span(parent.items[last]), inline(value)]);
    } else {
      const [start, end] = this.itemSpan(parent, last);
      this.splice([[start, end], asItem(value, indentAt(this.source, start))]);
    }
  }

  private replaceValue(map: YAMLMap, pair: Pair, value: Plain): void {
    const [start, end] = this.span(pair);
    const colon = this.source.indexOf(":", this.span(pair.key)[1]);
    const text = map.flow ? ` ${inline(value)}` : afterColon(value, indentAt(this.source, start));
    if (colon < 0 || colon >= end) {
      this.splice([[end, end], `:${text}`]);
    } else if (isColonSkill(pair) && !/^ [\d{+$]/.test(text)) {
      this.splice([[start, end], `${inline(keyOf(pair))}:${text}`]);
    } else if (!text.includes("\n") && !isBlock(pair.value) && wordOf(pair.value) !== "") {
      this.splice([[this.span(pair.value)[0], end], text.trimStart()]);
    } else {
      this.splice([[colon + 1, end], text]);
    }
  }

  private addPair(map: YAMLMap, key: string, value: Plain): void {
    const [start, end] = this.span(map);
    if (!map.flow) {
      const indent = indentAt(this.source, this.span(map.items[0])[0]);
      const at = lineEnd(this.source, end);
      this.splice([[at, at], `\n${indent}${inline(key)}:${afterColon(value, indent)}`]);
    } else if (this.source[map.range?.[0] ?? start] === "{") {
      this.addInBrackets(map, `${inline(key)}: ${inline(value)}`);
    } else {
      // In a list, a mapping of one key may have no braces.
      this.splice([[start, end], `{${this.source.slice(start, end)}, ${inline(key)}: ${inline(value)}}`]);
    }
  }

  private addInBrackets(node: YAMLMap | YAMLSeq, text: string): void {
    const last = node.items.at(-1);
    const at = last ? this.span(last)[1] : this.span(node)[1] - 1;
    this.splice([[at, at], last ? `, ${text}` : text]);
  }

  append(path: Path, value: Plain): void {
    this.unshare(path);
    const node = this.node(path);
    const [start, end] = this.span(node);
    if (isSeq(node) && !node.flow) {
      const indent = indentAt(this.source, this.itemSpan(node, 0)[0]);
      const at = lineEnd(this.source, end);
      this.splice([[at, at], `\n${indent}${asItem(value, indent)}`]);
    } else if (isSeq(node) && node.items.length > 0) {
      this.addInBrackets(node, inline(value));
    } else if (isMap(node) && !node.flow) {
      // A list of one had no dash.
      const [first] = this.span(node.items[0]);
      this.splice([[first, end], `- ${this.source.slice(first, end).replaceAll("\n", "\n  ")}`]);
      this.append(path, value);
    } else if (isMap(node)) {
      this.splice([[start, end], `[${this.source.slice(start, end)}, ${inline(value)}]`]);
    } else {
      this.put(path, [...itemsOf(node).map(wordOf), value]);
    }
  }

  /** That of a list's item, from its dash if it has one. */
  private itemSpan(list: YAMLSeq, nth: number): Span {
    const [start, end] = this.span(list.items[nth]);
    const tokens = list.srcToken?.type === "block-seq" ? list.srcToken.items.flatMap((item) => item.start) : [];
    return [tokens.filter(({ type }) => type === "seq-item-ind")[nth]?.offset ?? start, end];
  }

  /** Removes an item with all that is on its lines, or a key without its comment. What that empties goes too. */
  remove(path: Path): void {
    const last = path.at(-1);
    const above = path.slice(0, -1);
    if (!this.has(path) || last === undefined) return;
    this.unshare(above);
    if (typeof last === "string") this.disinherit(above, last);
    const parent = this.node(above);
    const isAlone = typeof last === "number" ? itemsOf(parent).length === 1 : isMap(parent) && parent.items.length === 1;
    if (isAlone && typeof above.at(-1) === "string") this.removeWithin(above, typeof last === "string");
    else if (isAlone) this.set(above, typeof last === "number" ? [] : {});
    else if (isCollection(parent))
      this.cut(parent, typeof last === "number" ? last : parent.items.findIndex((pair) => isPair(pair) && alike(keyOf(pair), last)));
  }

  /** Removes a key that holds just one thing, and keeps the comments that are not that thing's. */
  private removeWithin(path: Path, keepsOwnComment: boolean): void {
    const node = this.node(path);
    if (isCollection(node) && !node.flow && (keepsOwnComment || isSeq(node))) this.cut(node, 0);
    this.remove(path);
  }

  /** Writes out what a mapping inherits, if that includes a key that is to go. */
  private disinherit(path: Path, key: string): void {
    const map = (): YAMLMap | undefined => [this.node(path)].find(isMap);
    const merges = Object.assign(Object.create(map() ?? {}), { items: map()?.items.filter(isMerge) ?? [] });
    if (!this.pair(merges, key)) return;
    for (const name of pairsOf(merges, this.document).map(keyOf)) this.unshare([...path, name]);
    for (let node = map(); node?.items.some(isMerge); node = map()) this.cut(node, node.items.findIndex(isMerge));
  }

  private cut(node: YAMLMap | YAMLSeq, nth: number): void {
    const [start, end] = isSeq(node) ? this.itemSpan(node, nth) : this.span(node.items[nth]);
    const before = this.source.slice(0, start);
    const after = this.source.slice(end);
    const length = (match: RegExpMatchArray | null): number => match?.[0].length ?? 0;
    if (node.flow) {
      const commaAfter = length(after.match(/^\s*,( *(?=[^\s#])|\s*\n *(?=[^\s#]))?/));
      this.splice([[start - (commaAfter ? 0 : length(before.match(/, *$/))), end + commaAfter], ""]);
    } else if (isPair(node.items[nth]) && after.match(/^ *#/)) {
      this.splice([[start, end + length(after.match(/^ */))], ""]);
    } else if (before.slice(lineStart(this.source, start)).trim() === "") {
      this.splice([[lineStart(this.source, start), lineEnd(this.source, end) + 1], ""]);
    } else {
      // It follows a dash, which the next key now takes.
      this.splice([[start, end + length(after.match(/^ *\n *(?=[^\s#])/))], ""]);
    }
  }

  /** Puts another sheet's item, with its comments, at a place in a list or just past its end. */
  adopt(path: Path, at: number, other: Sheet, item: Path): void {
    this.put([...path, at], other.plain(item));
    const list = this.node(path);
    const theirs = other.node(item.slice(0, -1));
    if (!isSeq(list) || list.flow || !isSeq(theirs) || theirs.flow || /[*&]\S/.test(other.source)) return;
    const [start, end] = other.itemSpan(theirs, Number(item.at(-1)));
    const span = this.itemSpan(list, at);
    this.splice([span, other.source.slice(start, end).replaceAll(`\n${indentAt(other.source, start)}`, `\n${indentAt(this.source, span[0])}`)]);
  }

  /** Swaps two items, each with the comments just above it. */
  swap(path: Path, i: number, j: number): void {
    this.unshare(path);
    const list = this.node(path);
    if (!isSeq(list)) return;
    const whole = (nth: number): Span => {
      const [start, end] = this.itemSpan(list, nth);
      if (list.flow || this.source.slice(lineStart(this.source, start), start).trim()) return [start, end];
      let first = lineStart(this.source, start);
      while (/^ *#/.test(this.source.slice(lineStart(this.source, first - 1), first))) first = lineStart(this.source, first - 1);
      return [first, lineEnd(this.source, end)];
    };
    this.splice([whole(i), this.source.slice(...whole(j))], [whole(j), this.source.slice(...whole(i))]);
  }

  /** Gives the key at a path another name. */
  renameKey(path: Path, name: string): void {
    const above = path.slice(0, -1);
    const key = String(path.at(-1));
    this.unshare(above);
    this.disinherit(above, key);
    this.splice([this.span(this.pair(this.node(above), key)?.key), inline(name)]);
  }

  /** Rewrites the words directly under some keys, or with no keys all of them, where a function gives another. */
  rewrite(keys: string[], another: (word: string) => string | undefined): void {
    const changes = this.scalars(keys).flatMap((scalar): [Span, string][] => {
      const word = another(wordOf(scalar));
      return word === undefined ? [] : [[[scalar.range?.[0] ?? 0, this.span(scalar)[1]], inline(word)]];
    });
    this.splice(...changes);
  }
}
