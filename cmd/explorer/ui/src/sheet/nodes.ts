// YAML nodes as the engine sees them: with aliases followed, merges made, and keys folded.
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Pair, parseDocument } from "yaml";
import { alike } from "../catalogue";

export type Plain = string | Plain[] | { [key: string]: Plain };

/** Character sheets write "Language: Hârnic", which the engine reads and strict YAML does not. */
const colonSkill = /\b(language|script|ritual):( +\p{L}[^:,{}[\]#"]*? *(: +[\d{+$]|[,}\]]|$| #))/giu;
const otherColon = "\ua789";

/** A text that the parser can read, with each character where it was. */
export function forParser(source: string): string {
  const mended = (line: string): string =>
    line.match(colonSkill) && parseDocument(line).errors.length > 0 ? line.replace(colonSkill, `$1${otherColon}$2`) : line;
  return source.replaceAll("\u00a0", " ").split("\n").map(mended).join("\n");
}

export const wordOf = (node: unknown): string => (isScalar(node) ? String(node.value ?? "").replace(/\ua789 +(.*)/, " ($1)") : "");

/** Such a key can be read only before a number. */
export const isColonSkill = (pair: Pair): boolean => isScalar(pair.key) && String(pair.key.value).includes(otherColon);

export const keyOf = (pair: Pair): string => wordOf(pair.key);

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
  return wordOf(node);
}
