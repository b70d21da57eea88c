// The fields that several pages have, and whose values they share.
import { bedOf, houseRules, type PageProps } from "../state/context";
import type { Choice } from "./control";
import { aboutRules, editions } from "./looks";
import type { Field } from "./question";

export const asWritten: Choice = ["", "As the scenario has them"];

/** A choice of rules. The house rules are offered once there are any. `usual` stands in for the choice that the pages share. */
export function rulesField(page: PageProps, before: Choice[], after: Choice[] = [], usual = page.rules): Field {
  const all: Choice[] = [...before, ...editions, [houseRules, "My house rules"], ...after];
  return {
    name: "rules",
    label: "Rules",
    help: aboutRules,
    choices: all.filter(([rules]) => page.house.isSetUp || !rules.includes(houseRules)),
    bound: { value: page.fields.rules ?? usual, set: page.chooseRules },
    first: usual,
    closed: true,
    wide: true,
  };
}

/** What a question is put to: the scenario, or something else. */
export function bedField(page: PageProps, label: string, other: string): Field {
  return {
    name: "bed",
    label,
    help: "Your scenario is the one that the Fight page and the Scenario page show.",
    choices: [
      ["mine", `My scenario: ${page.scenario.sheet?.text(["name"]) || page.scenario.name}`],
      ["", other],
    ],
    bound: { value: bedOf(page), set: (bed) => page.setFields({ bed }) },
    wide: true,
  };
}
