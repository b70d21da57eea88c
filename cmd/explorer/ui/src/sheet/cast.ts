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

const referring: Record<Side, string[]> = { characters: ["who", "helped_by", "keep_back", "target"], foes: ["fight", "allies", "like", "target"] };

const picks = ["everyone", "all", "best", "injured", "winners", "losers", "random"];

/** Another has the name, or it means something else where names are written. */
export function isTaken(name: string, cast: Sheet, encounter: Sheet): boolean {
  const referred = [cast, encounter].flatMap((sheet) => sheet.words(...referring.characters, ...referring.foes).map(({ text }) => text));
  return [...namesOf(cast, "characters"), ...namesOf(cast, "foes"), ...referred, ...picks].some((known) => alike(known, name));
}

export function rename(side: Side, path: Path, name: string, cast: Sheet, encounter: Sheet): void {
  const old = namesOf(cast, side)[Number(path.at(-1))] ?? "";
  const like = cast.text([...path, "like"]);
  for (const word of [cast, encounter].flatMap((sheet) => sheet.words(...referring[side]))) {
    if (alike(word.text, old)) word.set(name);
  }
  // A foe may be like the stock one of its own name.
  if (like && alike(like, old)) cast.set([...path, "like"], like);
  cast.set([...path, "name"], name);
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
