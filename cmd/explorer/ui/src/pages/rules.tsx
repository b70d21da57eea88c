import type { VNode } from "preact";
import { useReport, Workbench } from "../answer";
import { catalogue } from "../catalogue";
import { entriesOf } from "../engine/protocol";
import { aboutRules, editions } from "../forms/looks";
import { Fields, Question } from "../forms/question";
import { HouseRules } from "../sheet/house";
import { Toolbar } from "../sheet/toolbar";
import { Sliders } from "../sheet/values";
import { FormOrText, useViews } from "../sheet/views";
import { houseFiles, houseRules, ownRules, type PageProps, scenarioFile } from "../state/context";

export function Rules(page: PageProps): VNode {
  const { command = "fairness" } = page.fields;
  const playsScenario = command === "run" || command === "fairness";
  const question = new Question(
    [
      {
        name: "command",
        label: "Question",
        help: "Fairness gives each character every Aura and birthday, and shows how far Fate’s worth depends on those.",
        first: "fairness",
        choices: [
          ["fairness", "Are they fair?"],
          ["compare", "What do they do to one test?"],
          ["run", "What do they do to a scenario?"],
        ],
        wide: true,
      },
      { name: "beside", label: "Set them beside", help: aboutRules, first: "published", choices: editions },
      {
        name: "bed",
        label: "Try them on",
        help: "The example campaign is a straight list of tests, whose answers are exact.",
        choices: [
          ["", "The example campaign"],
          ["mine", "My scenario"],
        ],
        applies: playsScenario,
        wide: true,
      },
    ],
    page,
  );
  const { beside, bed } = question.values;
  const own = bed ? scenarioFile(page.scenario) : undefined;
  const report = useReport({
    command,
    fields: entriesOf({ rules: `${beside},${houseRules}`, scenario: playsScenario ? (own?.name ?? "campaign") : "" }),
    files: [...houseFiles(page.house, houseRules), ...(own ? [own] : [])],
  });
  const views = useViews(page.house, houseRules, report.faults);
  return (
    <Workbench
      title="House rules"
      intro="Change the Fate Roll, and see whom that favours. The other pages offer these as “My house rules”."
      labels={question.labels}
      report={{ ...report, faults: views.all }}
      goTo={views.goTo}
    >
      <Toolbar work={page.house} examples={catalogue.rules} name={ownRules} blank={"name: My rules\nbase: published\n"} />
      <Fields question={question} faults={report.faults} />
      <FormOrText work={page.house} views={views} id="house" label="The house rules, as text">
        <Sliders />
        <HouseRules path={page.house.sheet?.has(["rules"]) ? ["rules"] : []} />
      </FormOrText>
    </Workbench>
  );
}
