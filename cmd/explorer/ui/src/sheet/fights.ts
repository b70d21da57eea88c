// The steps of a sheet, and its fights.
import { catalogue, fieldsOf, fold } from "../catalogue";
import type { Example } from "../engine/types";
import type { Plain } from "./nodes";
import { type Path, Sheet } from "./sheet";

export const listed = (words: string[]): string => new Intl.ListFormat("en-GB").format(words);

/** A bare entry is a name alone, which stands for one of it. */
export type Entry = { name: string; path: Path; bare?: boolean };

/** The entries of a mapping, or of a list of names and mappings. */
export function entriesAt(sheet: Sheet, path: Path): Entry[] {
  return (sheet.isList(path) ? sheet.items(path) : [path]).flatMap((part): Entry[] => {
    const name = sheet.text(part);
    return name ? [{ name, path: part, bare: true }] : sheet.keys(part).map((name) => ({ name, path: [...part, name] }));
  });
}

/** Adds a name to those, however they are written. */
export function addEntry(sheet: Sheet, path: Path, name: string, value: Plain): void {
  if (sheet.isList(path) || sheet.text(path)) sheet.append(path, { [name]: value });
  else sheet.set([...path, name], value);
}

/** Names the foes or the allies at a path, as in "Guard ×4 and Wolf". */
export function fightersAt(sheet: Sheet, path: Path): string {
  const countOf = (path: Path): string => {
    const text = sheet.text(path) ?? "";
    return text.startsWith("$") ? sheet.text(["values", text.slice(1)]) || text : text;
  };
  return listed(entriesAt(sheet, path).map(({ name, path, bare }) => (bare || countOf(path) === "1" ? name : `${name} ×${countOf(path)}`)));
}

export const kindOf = (sheet: Sheet, step: Path): Example | undefined => catalogue.steps.find(({ name }) => sheet.has([...step, name]));

export function titleOf(sheet: Sheet, step: Path): string {
  const { name = "", title = "A step" } = kindOf(sheet, step) ?? {};
  const subject = sheet.text([...step, "label"]) || sheet.text([...step, name]) || (name === "fight" && fightersAt(sheet, [...step, name]));
  return [title, subject].filter(Boolean).join(": ");
}

/** Every step, each before those within it. */
export function stepsOf(sheet: Sheet, list: Path = ["steps"]): Path[] {
  return sheet.items(list).flatMap((step) => {
    const branches = fieldsOf(kindOf(sheet, step)?.name ?? "").filter(({ table }) => table === "step");
    return [step, ...branches.flatMap(({ key }) => stepsOf(sheet, [...step, key]))];
  });
}

export const fightsOf = (sheet: Sheet): Path[] => stepsOf(sheet).filter((step) => sheet.has([...step, "fight"]));

let examples: Sheet[] | undefined;

/** Whether a key is as one of the examples has it, and so is not the user's own work. */
export function isAsInAnExample(sheet: Sheet, key: string): boolean {
  const own = JSON.stringify(sheet.plain([key]));
  examples ??= catalogue.scenarios.map(({ text }) => new Sheet(text));
  return examples.some((example) => JSON.stringify(example.plain([key])) === own);
}

export const hasExampleSteps = (sheet: Sheet): boolean => sheet.isReadable && isAsInAnExample(sheet, "steps");

/** A lone fight has nothing before it or after it. */
export const flowKeys = ["times", "chance", "if", "until", "weight", "else", "on_win", "on_fail"];

/** Makes a fight the whole scenario, and drops what was about its other steps. */
export function keepOnly(sheet: Sheet, fight: Plain): void {
  const alone = Object.entries(fight).filter(([key, value]) => !flowKeys.includes(key) && !["winners", "losers"].includes(String(value)));
  sheet.set(["steps"], [Object.fromEntries(alone)]);
  for (const key of ["goal", "expect", "sessions", "scoring", "downtime"]) sheet.remove([key]);
  for (const character of sheet.items(["characters"])) sheet.remove([...character, "policy"]);
  const used = sheet.words().map(fold);
  for (const name of sheet.keys(["values"]).filter((name) => !used.some((word) => word.includes(fold(`$${name}`))))) sheet.remove(["values", name]);
  sheet.set(["name"], "One fight");
}
