export type Example = { name: string; title: string; text: string };

/** This mirrors the Go type of the same name. */
type Catalogue = {
  scenarios: Example[];
  rules: Example[];
  measures: Example[];
  foes: Example[];
  skills: Record<string, string>;
  groups: string[];
  sunsigns: string[];
  cusps: string[];
  weapons: string[];
  shields: string[];
  armour: string[];
  d10: Record<string, Record<string, number>>;
};

export const catalogue: Catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");

/** Folds case, accents and separators, as the engine does with names. */
export function fold(text: string): string {
  const plain = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("æ", "ae");
  return plain.replace(/[\s_-]+/g, " ").trim();
}

/** The group of one of the game's skills, or of a speciality of one. */
export function groupOf(skill: string): string | undefined {
  const find = (name: string): string | undefined => Object.entries(catalogue.skills).find(([known]) => fold(known) === fold(name))?.[1];
  return find(skill) ?? find(skill.replace(/[(:].*/, ""));
}
