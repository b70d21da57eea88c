// YAML nodes as the engine sees them: with aliases followed, merges made, and keys folded.
import { type Document, isAlias, isMap, isNode, isPair, isScalar, isSeq, type Pair, visit, type YAMLMap } from "yaml";
import { alike } from "../catalogue";

export type Plain = string | Plain[] | { [key: string]: Plain };

export const keyOf = (pair: Pair): string => (isScalar(pair.key) ? String(pair.key.value) : "");

export const isMerge = (pair: Pair): boolean => keyOf(pair) === "<<";

export const followed = (node: unknown, document: Document): unknown => (isAlias(node) ? node.resolve(document) : node);

/** A list of one needs no brackets. */
export function itemsOf(node: unknown): unknown[] {
  if (isSeq(node)) return node.items;
  return isNode(node) && !(isScalar(node) && node.value === "") ? [node] : [];
}

/** A mapping's own pairs, then those that it inherits. */
export function pairsOf(node: unknown, document: Document): Pair[] {
  if (!isMap(node)) return [];
  const pairs = node.items.filter((pair) => !isMerge(pair));
  for (const from of node.items.filter(isMerge).flatMap(({ value }) => itemsOf(followed(value, document)))) {
    pairs.push(...pairsOf(followed(from, document), document).filter((pair) => !pairs.some((own) => alike(keyOf(own), keyOf(pair)))));
  }
  return pairs;
}

export function plainOf(given: unknown, document: Document): Plain {
  const node = followed(given, document);
  if (isSeq(node)) return node.items.map((item) => plainOf(item, document));
  if (isMap(node)) return Object.fromEntries(pairsOf(node, document).map((pair) => [keyOf(pair), plainOf(pair.value, document)]));
  return isScalar(node) ? String(node.value) : "";
}

/** A copy that no alias refers to. */
export function copyOf<T>(original: T): T {
  if (!isNode(original) && !isPair(original)) return original;
  const copy = original.clone();
  for (const part of isPair(copy) ? [copy.value] : [copy]) {
    if (isNode(part)) visit(part, { Value: (_, node) => void Object.assign(node, { anchor: undefined }) });
  }
  return copy as T;
}

/** Writes out what a mapping inherits, so that any of it can be removed. */
export function flatten(map: YAMLMap, document: Document): void {
  map.items = pairsOf(map, document).map((pair) => (map.items.includes(pair) ? pair : copyOf(pair)));
}
