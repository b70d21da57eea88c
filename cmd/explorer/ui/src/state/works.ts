// The user's scenario, house rules and choice of rules, from the browser's store and from the address.
import { useEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "../catalogue";
import { hasExampleSteps, keepOnly } from "../sheet/fights";
import { Sheet } from "../sheet/sheet";
import { isArrival, readAddress } from "./address";
import { blankRules, houseRules, ownRules, ownScenario } from "./context";
import type { Draft } from "./history";
import { keep, load } from "./store";
import { useWork, type Work } from "./work";

export const arrived = readAddress();
const arrival = isArrival();

/** Released pages kept a fight apart from the scenario, whose party fought it. This makes it the scenario's one step. */
export function withItsFight({ fight, ...draft }: Draft): Draft {
  const [sheet, encounter] = [new Sheet(draft.text), new Sheet(fight ?? "")];
  if (!sheet.isReadable || !encounter.isMapping(["steps", 0])) return { ...draft, fight };
  keepOnly(sheet, encounter.plain(["steps", 0]));
  return { ...draft, text: sheet.source };
}

export function useScenario(): Work {
  const { scenario, fight } = arrived.texts;
  const text = scenario ?? catalogue.scenarios.find(({ name }) => name === arrived.fields.builtin)?.text;
  return useWork({
    key: "scenario",
    examples: catalogue.scenarios,
    first: { name: ownScenario, text: catalogue.scenarios[0]?.text ?? "" },
    addressed: text === undefined ? undefined : withItsFight({ name: ownScenario, text, fight }),
    isArrival: arrival,
    // Steps that the user wrote stay, and the Fight page offers the other fight.
    migrate: (draft) => (draft.fight && hasExampleSteps(new Sheet(draft.text)) ? withItsFight(draft) : draft),
  });
}

export function useHouseRules(): Work {
  const text = arrived.texts.house;
  return useWork({
    key: "house rules",
    examples: catalogue.rules,
    first: { name: ownRules, text: blankRules },
    addressed: text === undefined ? undefined : { name: ownRules, text },
    isArrival: arrival,
  });
}

/** Any page can play under one of these. */
export const isOneRuleSet = (rules: string | undefined): rules is string => ["", "published", "preview", houseRules].some((known) => known === rules);

/** The rules that were last chosen. To change the house rules is to choose them. */
export function useChosenRules(house: Work): [string, (rules: string) => void] {
  const stored = (): string => load<string>("sessionStorage", "rules") ?? load<string>("localStorage", "rules") ?? "";
  const [chosen, choose] = useState(() => (isOneRuleSet(arrived.fields.rules) ? arrived.fields.rules : stored()));
  const text = useRef(house.text);
  if (text.current !== house.text) {
    text.current = house.text;
    choose(houseRules);
  }
  useEffect(() => void (keep("sessionStorage", "rules", chosen) && keep("localStorage", "rules", chosen)), [chosen]);
  return [chosen === houseRules && !house.isSetUp ? "" : chosen, choose];
}
