import type { File } from "../engine/types";
import type { Values } from "./address";
import type { Work } from "./work";

/** What every page is given. There is one scenario and one choice of rules, for all of them. */
export type PageProps = {
  /** The page's own fields, as far as they differ from their first values. */
  fields: Values;
  setFields: (changes: Record<string, string | undefined>) => void;
  scenario: Work;
  house: Work;
  /** An edition, the house rules, or "" for those of the scenario. */
  rules: string;
  /** Several rule sets, side by side, are this page's choice alone. */
  chooseRules: (rules: string) => void;
};

/** What requests and addresses call the house rules. */
export const houseRules = "my-rules";
export const ownRules = "house-rules.yaml";
export const ownScenario = "scenario.yaml";
export const blankRules = "name: My rules\nbase: published\n";

export function scenarioFile(work: Work): { name: string; text: string } {
  return { name: work.example?.name ?? work.name, text: work.text };
}

/** The house rules, if a list of rule sets names them. */
export function houseFiles(house: Work, rules: string | undefined): File[] {
  return rules?.includes(houseRules) ? [{ name: houseRules, text: house.text }] : [];
}

/** Pages that can do without the scenario ask about it once the user has set one up. */
export const bedOf = ({ fields, scenario }: Pick<PageProps, "fields" | "scenario">): string => fields.bed ?? (scenario.isSetUp ? "mine" : "");
