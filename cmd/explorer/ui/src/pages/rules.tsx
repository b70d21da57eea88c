import type { VNode } from "preact";
import { Workbench } from "../answer";
import { catalogue } from "../catalogue";
import { entriesOf } from "../engine/protocol";
import type { Request } from "../engine/types";
import { Button } from "../forms/control";
import { aboutLists, aboutRules, editions } from "../forms/looks";
import { type Field, Fields, Question } from "../forms/question";
import { bedField } from "../forms/shared";
import { type Report, useReport } from "../report";
import { HouseRules } from "../sheet/house";
import { withPlaces } from "../sheet/places";
import { Sheet } from "../sheet/sheet";
import { Toolbar } from "../sheet/toolbar";
import { Sliders } from "../sheet/values";
import { FormOrText, useViews } from "../sheet/views";
import type { Values } from "../state/address";
import { blankRules, houseFiles, houseRules, ownRules, type PageProps, scenarioFile } from "../state/context";
import type { Work } from "../state/work";
import { aboutPercentages, placed, targetsOf } from "./bounds";

const bounds = { even: "evenness>=", weakest: "strength>=", strongest: "strength<=" };

/** A field whose name starts so holds the values to try for a setting. */
const trying = "try ";

/** A search tries the named numbers, if the rules have any, and else the Fate ML. */
function searchFields(house: Work): Field[] {
  const named = house.sheet?.keys(["values"]) ?? [];
  const levers: [setting: string, label: string, first: string][] =
    named.length > 0
      ? named.map((name) => [name, name, house.sheet?.text(["values", name]) ?? ""])
      : [
          ["rules.fate_ml.base", "the Fate ML starts at", "25..55:5"],
          ["rules.fate_ml.per_aura", "plus, for each Aura", "0..3:0.5"],
          ["rules.sunsign_scale", "strength of sunsigns", ""],
        ];
  return [
    ...levers.map(([setting, label, first]) => ({ name: trying + setting, label: `Try: ${label}`, help: aboutLists, first, hint: "as below" })),
    {
      name: "even",
      label: "Evenness, at least (%)",
      help: `What the unluckiest tenth of births gain from Fate, against the luckiest. ${aboutPercentages}`,
      first: "70",
    },
    { name: "weakest", label: "Strength, at least (%)", help: "What Fate adds on average, against the rules that these are based on.", first: "95" },
    { name: "strongest", label: "Strength, at most (%)", help: "100 keeps Fate as strong as it is.", first: "105" },
  ];
}

function fieldsOf(page: PageProps): Field[] {
  const { command = "fairness" } = page.fields;
  return [
    {
      name: "command",
      label: "Question",
      help: "Fairness gives each character every Aura and birthday, and shows how far Fate’s worth depends on those.",
      first: "fairness",
      choices: [
        ["fairness", "Are they fair?"],
        ["search", "Search for a fairer rule"],
        ["compare", "What do they do to one test?"],
        ["run", "What do they do to a scenario?"],
      ],
      wide: true,
    },
    { ...bedField(page, "Try them on", "The example campaign"), applies: command !== "compare" },
    { name: "beside", label: "Set them beside", help: aboutRules, first: "published", choices: editions, applies: command !== "search" && page.house.isSetUp },
    ...(command === "search" ? searchFields(page.house) : []),
  ];
}

function requestOf(values: Values, scenario: string, house: Work): Request {
  const { command = "", beside } = values;
  if (command !== "search") {
    const rules = house.isSetUp ? `${beside},${houseRules}` : "published";
    return { command, fields: entriesOf({ rules, scenario: command === "compare" ? "" : scenario }) };
  }
  const set = Object.entries(values).flatMap(([name, list]) => (name.startsWith(trying) && list.trim() ? [`${name.slice(trying.length)}=${list}`] : []));
  return { command: "fairness", fields: entriesOf({ rules: houseRules, scenario, set, target: targetsOf(bounds, values) }) };
}

/** Writes a design's keys into the rules, and leaves the rest of their text as it is. */
function keepDesign(sheet: Sheet, design: Sheet, top: string[]): void {
  for (const key of design.keys([])) sheet.set([...top, key], design.plain([key]));
  if (design.has(["fate_roll"])) sheet.remove([...top, "lose_point_on"]);
  const used = sheet.words();
  for (const name of sheet.keys(["values"]).filter((name) => !used.includes(`$${name}`))) sheet.remove(["values", name]);
}

function Keeper({ page, report, top }: { page: PageProps; report: Report; top: string[] }): VNode | null {
  const design = report.reply?.rules;
  function keep(design: string): void {
    page.house.change((sheet) => keepDesign(sheet, new Sheet(design), top));
    page.setFields({ command: undefined });
  }
  return !design ? null : (
    <div class="actions">
      <Button id="keep" act={report.isCurrent && !report.isRough ? () => keep(design) : undefined}>
        Keep this design as my house rules
      </Button>
    </div>
  );
}

export function Rules(page: PageProps): VNode {
  const question = new Question(fieldsOf(page), page);
  const { values } = question;
  const own = values.bed ? scenarioFile(page.scenario) : undefined;
  const report = useReport({
    ...requestOf(values, own?.name ?? "campaign", page.house),
    files: [...houseFiles(page.house, houseRules), ...(own ? [own] : [])],
  });
  const faults = withPlaces(report.faults, own?.name ?? "", page.scenario.sheet).map((fault) => placed(fault, bounds, values));
  const views = useViews(page.house, houseRules, faults, "rules");
  const top = page.house.sheet?.has(["rules"]) ? ["rules"] : [];
  return (
    <Workbench
      title="House rules"
      intro="Change the Fate Roll, and see whom that favours. Once you do, every page plays by your rules, until you choose others there."
      labels={question.labels}
      report={{ ...report, faults: views.all }}
      goTo={views.goTo}
      lead={<Keeper page={page} report={report} top={top} />}
    >
      <Toolbar work={page.house} examples={catalogue.rules} name={ownRules} blank={blankRules} />
      <Fields question={question} faults={faults} />
      <FormOrText work={page.house} views={views} id="house" label="The house rules, as text">
        <Sliders />
        <HouseRules path={top} />
      </FormOrText>
    </Workbench>
  );
}
