// Putting imported characters and foes into a sheet.
import { alike } from "../catalogue";
import { namesOf, pathOf, type Side, stillNamed } from "./cast";
import { addEntry, entriesAt, fightersAt, fightsOf, hasExampleSteps, listed } from "./fights";
import type { Path, Sheet } from "./sheet";

/** Each takes the place of any of the same name. */
function adopt(sheet: Sheet, other: Sheet, side: Side): void {
  for (const [i, name] of namesOf(other, side).entries()) {
    sheet.adopt([side], Number(pathOf(sheet, side, name)?.at(-1) ?? sheet.items([side]).length), other, [side, i]);
  }
}

function bringInParty(sheet: Sheet, other: Sheet, replacing: boolean): string[] {
  const newcomers = namesOf(other, "characters");
  const gone = replacing ? namesOf(sheet, "characters").filter((name) => !newcomers.some((one) => alike(one, name))) : [];
  adopt(sheet, other, "characters");
  for (const name of gone) sheet.remove(pathOf(sheet, "characters", name) ?? []);
  const named = stillNamed(sheet, gone);
  const notes = [`The party is now ${listed(namesOf(sheet, "characters"))}.`];
  return named.length === 0 ? notes : [...notes, `Some steps still name ${listed(named)}, who left the party. Choose who takes those steps.`];
}

/** New foes replace a fight's stock ones, and join any of the user's own. */
function joinFight(sheet: Sheet, other: Sheet, fight: Path): void {
  const foes = [...fight, "fight"];
  const present = entriesAt(sheet, foes).map(({ name }) => name);
  const isStock = (name: string): boolean => [pathOf(sheet, "foes", name)].every((own) => !own || alike(sheet.text([...own, "like"]) ?? "", name));
  const newcomers = namesOf(other, "foes").filter((name) => !present.some((one) => alike(one, name)));
  const counts = Object.fromEntries(newcomers.map((name) => [name, other.text(["fight", name]) || "1"]));
  if (present.every(isStock) && newcomers.length > 0) sheet.set(foes, counts);
  else for (const [name, count] of Object.entries(counts)) addEntry(sheet, foes, name, count);
}

function bringInFoes(sheet: Sheet, other: Sheet, shown: Path | undefined): string[] {
  const all = fightsOf(sheet);
  const fights = all.length === 1 || hasExampleSteps(sheet) ? all : shown ? [shown] : [];
  adopt(sheet, other, "foes");
  for (const fight of fights) joinFight(sheet, other, fight);
  const [first] = fights;
  if (!first) return [`Your foes now include ${listed(namesOf(other, "foes"))}. No fight has changed: add them to one.`];
  return [`${fights.length === 1 ? "The fight is" : "The fights are"} now against ${fightersAt(sheet, [...first, "fight"])}.`];
}

/** Puts another sheet's characters and foes in one, and says what came of it. `shown` is the fight that the page shows, if any. */
export function bringIn(sheet: Sheet, other: Sheet, replacing: boolean, shown?: Path): string[] {
  return [...(other.has(["characters"]) ? bringInParty(sheet, other, replacing) : []), ...(other.has(["foes"]) ? bringInFoes(sheet, other, shown) : [])];
}
