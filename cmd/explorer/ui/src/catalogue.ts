import type { Catalogue, Field } from "./engine/types";

export const catalogue: Catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");

/** Folds case, accents and separators, by the engine's own table. */
export function fold(text: string): string {
  const folded = [...text].map((letter) => catalogue.folds[letter] ?? letter);
  return folded.join("").replace(/ +/g, " ").trim();
}

export const alike = (a: string, b: string): boolean => a === b || fold(a) === fold(b);

/** The group of one of the game's skills, or of a speciality of one. */
export function groupOf(skill: string): string | undefined {
  const find = (name: string): string | undefined => Object.entries(catalogue.skills).find(([known]) => alike(known, name))?.[1];
  return find(skill) ?? find(skill.replace(/[(:].*/, ""));
}

export const fieldsOf = (table: string): Field[] => catalogue.tables[table]?.fields ?? [];

/** The field of a key, in the first of some tables that has it. */
export function fieldOf(key: string, tables = ["test", "character", "scenario", ...Object.keys(catalogue.tables)]): Field | undefined {
  return tables.flatMap(fieldsOf).find((field) => alike(field.key, key));
}
