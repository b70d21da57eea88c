// The characters and foes of a sheet, and what refers to them.
import { alike, catalogue, fold } from "../catalogue";
import type { Choice } from "../forms/control";
import type { Plain } from "./nodes";
import type { Path, Sheet } from "./sheet";

export type Side = "characters" | "foes";

export function namesOf(sheet: Sheet, side: Side): string[] {
  return sheet.items([side]).map((path, i) => sheet.text([...path, "name"]) || `${side === "foes" ? "Foe" : "Character"} ${i + 1}`);
}

export function pathOf(sheet: Sheet, side: Side, name: string): Path | undefined {
  return sheet.items([side])[namesOf(sheet, side).findIndex((known) => alike(known, name))];
}

/** A sheet's own foes, then the stock ones. */
export function foeChoices(sheet: Sheet): Choice[] {
  const own = namesOf(sheet, "foes");
  const stock = catalogue.foes.filter(({ name }) => !own.some((one) => alike(one, name)));
  return [...own.map((name): Choice => [name, name]), ...stock.map(({ name, title }): Choice => [name, title])];
}

const referring: Record<Side, string[]> = {
  characters: ["who", "helped_by", "keep_back", "target", "with", "orders"],
  foes: ["fight", "allies", "like", "target", "with", "orders"],
};

const picks = ["everyone", "all", "best", "injured", "winners", "losers", "random", "party", "allies", "foes"];

/** Another has the name, or it means something else where names are written. */
export function isTaken(name: string, sheet: Sheet): boolean {
  const referred = sheet.words(...referring.characters, ...referring.foes);
  return [...namesOf(sheet, "characters"), ...namesOf(sheet, "foes"), ...referred, ...picks].some((known) => alike(known, name));
}

/** Those of some characters whom a step or an expectation names. */
export function stillNamed(sheet: Sheet, names: string[]): string[] {
  const words = sheet.words(...referring.characters);
  return names.filter((name) => words.some((word) => alike(word, name)));
}

/** A fight leaves marks such as Corik.taken. */
const foeMark = /^(not +)?(.+?)(\.(?:fled|dead|taken)\b.*)$/i;

export function rename(sheet: Sheet, side: Side, path: Path, name: string): void {
  const old = namesOf(sheet, side)[Number(path.at(-1))] ?? "";
  const like = sheet.text([...path, "like"]);
  sheet.rewrite(referring[side], (word) => (alike(word, old) ? name : undefined));
  sheet.rewrite(["if", "until"], (word) => {
    const [, not = "", foe = "", rest = ""] = foeMark.exec(word) ?? [];
    return side === "foes" && alike(foe, old) ? not + name + rest : undefined;
  });
  // A foe may be like the stock one of its own name.
  if (like && alike(like, old)) sheet.set([...path, "like"], like);
  sheet.set([...path, "name"], name);
}

/** Whom a fight's orders or gear can be for. */
export function ownersIn(sheet: Sheet, fighters: string[]): Choice[] {
  const named = [...new Set([...namesOf(sheet, "characters"), ...fighters])];
  return [["party", "The party"], ["foes", "The foes"], ["allies", "The allies"], ...named.map((name): Choice => [name, name])];
}

/** Some keys of a new scenario, with those of a sheet's named numbers that they use. */
export function withValues(sheet: Sheet, keys: Record<string, Plain>): Record<string, Plain> {
  const used = sheet.keys(["values"]).filter((name) => fold(JSON.stringify(keys)).includes(fold(`$${name}`)));
  return used.length === 0 ? keys : { ...keys, values: Object.fromEntries(used.map((name) => [name, sheet.plain(["values", name])])) };
}

/** Those of a mapping's keys that it has. */
export function picked(sheet: Sheet, path: Path, keys: string[]): Record<string, Plain> {
  return Object.fromEntries(keys.filter((key) => sheet.has([...path, key])).map((key) => [key, sheet.plain([...path, key])]));
}
