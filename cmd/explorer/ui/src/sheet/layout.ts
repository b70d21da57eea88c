// Where nodes stand in a text, and how new ones are written.
import { Document, isCollection, isNode, isPair, Scalar, visit } from "yaml";
import type { Plain } from "./nodes";

export type Span = [start: number, end: number];

/** A block is a mapping or a list that is laid out by lines, without brackets. */
export const isBlock = (node: unknown): boolean => isCollection(node) && !node.flow;

/** That of a node or a pair, with its anchor and without any comment after it. */
export function spanOf(node: unknown, source: string): Span {
  if (isPair(node)) return [spanOf(node.key, source)[0], spanOf(node.value ?? node.key, source)[1]];
  if (!isNode(node) || !node.range) return [0, 0];
  const [first, last] = node.range;
  const start = "anchor" in node && node.anchor ? source.lastIndexOf(`&${node.anchor}`, first) : first;
  const end = isCollection(node) && !node.flow ? spanOf(node.items.at(-1), source)[1] : source.slice(0, last).trimEnd().length;
  return [Math.min(start, end), end];
}

export const lineStart = (source: string, at: number): number => (at === 0 ? 0 : source.lastIndexOf("\n", at - 1) + 1);

export const lineEnd = (source: string, at: number): number => `${source}\n`.indexOf("\n", at);

/** The spaces that would stand before a place on its line. */
export const indentAt = (source: string, at: number): string => " ".repeat(at - lineStart(source, at));

const isFlat = (value: Plain): boolean => typeof value === "string" || Object.values(value).every((inner) => typeof inner === "string");

/** Writes a value. Only what holds mere words is in brackets, unless all must be. */
function written(value: Plain, inBrackets: boolean): string {
  const document = new Document(value, { schema: "failsafe", aliasDuplicateObjects: false });
  visit(document, {
    Scalar: (_, scalar) => void (/^(null|~|)$|\n/i.test(String(scalar.value)) && Object.assign(scalar, { type: Scalar.QUOTE_DOUBLE })),
    Collection: (key, node) => void Object.assign(node, { flow: inBrackets || (key === "value" && isFlat(node.toJSON())) }),
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, doubleQuotedAsJSON: true }).trimEnd();
}

/** A value on one line, fit to stand anywhere. */
export const inline = (value: Plain): string => written([value], true).slice(1, -1);

/** A list's item, from its dash, for a place with some indent. */
export const asItem = (value: Plain, indent: string): string => written([value], false).replaceAll("\n", `\n${indent}`);

/** What follows the colon of a key that has some indent. */
export function afterColon(value: Plain, indent: string): string {
  return written({ k: value }, false).slice("k:".length).replaceAll("\n", `\n${indent}`);
}
