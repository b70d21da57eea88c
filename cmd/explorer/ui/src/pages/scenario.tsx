import type { VNode } from "preact";
import { Workbench } from "../answer";
import { catalogue, fieldOf } from "../catalogue";
import type { Outline } from "../engine/types";
import { type Choice, plainly } from "../forms/control";
import { aboutLists, looks } from "../forms/looks";
import { type Field, Fields, Question } from "../forms/question";
import { asWritten as ownRules, rulesField } from "../forms/shared";
import { useReport } from "../report";
import { SheetForm } from "../sheet/editing";
import { Offers } from "../sheet/offers";
import { Foes, Party } from "../sheet/party";
import { Settings } from "../sheet/settings";
import { Steps } from "../sheet/steps";
import { Toolbar } from "../sheet/toolbar";
import { Sliders } from "../sheet/values";
import { FormOrText, useViews } from "../sheet/views";
import { houseFiles, houseRules, ownScenario, type PageProps, scenarioFile } from "../state/context";
import { aboutPercentages, metricChoices, placed, targetsOf } from "./bounds";
import { useOutline } from "./outline";

const asWritten: Choice = ["", "As written"];
const policies = fieldOf("policy", ["character"])?.choices?.map(({ word, label }): Choice => [word, label]) ?? [];
const blank =
  "version: 1\nname: My scenario\nrules: published\n\ncharacters:\n  - name: Character 1\n    aura: 12\n\nsteps:\n  - test: Awareness\n    ml: 50\n";
const bothEditions = "preview,published";

/** An adventure has no score, and no exact best play. */
const idleInAdventure = ["policy:optimal", "stakes", "scoring"];
const idleWithoutWounds = ["healing", "physician", "downtime"];

export const aboutSeeds = "Each number gives another playing, and the same number gives the same one.";

function fieldsOf(page: PageProps, outline: Outline | undefined): Field[] {
  const { command = "run" } = page.fields;
  const is = (...commands: string[]): boolean => commands.includes(command);
  const compares = is("run", "budget", "fairness");
  const sideBySide: Choice[] = [
    [bothEditions, "Preview, Published and as written"],
    [`as-written,${houseRules}`, "As written, beside my house rules"],
    [`published,${houseRules}`, "Published, beside my house rules"],
  ];
  return [
    {
      name: "command",
      label: "Question",
      help: "Each is answered for the scenario below.",
      first: "run",
      choices: [
        ["run", "How does it go?"],
        ["replay", "Tell me one playing, die by die"],
        ["advise", "When should they call on Fate?"],
        ["improve", "What would help most?"],
        ["budget", "How many points do they need?"],
        ["fairness", "Is Fate fair to every birth?"],
      ],
      wide: true,
    },
    rulesField(page, [ownRules], compares ? sideBySide : []),
    { name: "seed", label: "Playing number", help: aboutSeeds, hint: "1", digits: true, applies: is("replay") },
    {
      name: "ending",
      label: "One that ends",
      help: "Looks for a playing with this ending.",
      choices: [["", "Anyhow"], ...plainly(outline?.endings ?? [])],
      closed: true,
      applies: is("replay") && outline?.adventure,
    },
    {
      name: "died",
      label: "One with a death",
      help: "Looks for a playing in which someone dies.",
      choices: [
        ["", "No matter"],
        ["true", "Yes"],
      ],
      applies: is("replay") && outline?.wounds,
    },
    {
      name: "metric",
      label: "Judge by",
      help: "The figure that the answer should serve.",
      choices: metricChoices(outline, is("fairness")),
      closed: true,
      applies: is("improve") || (is("advise", "fairness") && outline?.adventure !== false),
    },
    {
      name: "in-session",
      label: "In game session",
      help: "Points are worth more early in a campaign.",
      hint: "1",
      digits: true,
      applies: is("advise") && outline?.adventure !== true,
    },
    { name: "points", label: "Starting points to try", help: aboutLists, first: "0..10", applies: is("budget") },
    {
      name: "target",
      label: outline?.adventure ? "Target: chance of the goal, at least (%)" : "Target: risk of running dry, at most (%)",
      help: aboutPercentages,
      hint: outline?.adventure ? "e.g. 70" : "e.g. 25",
      applies: is("run", "budget"),
      folded: is("run"),
    },
    {
      name: "risk",
      label: "Target: risk of a death, at most (%)",
      help: aboutPercentages,
      hint: "e.g. 5",
      applies: is("run", "budget") && outline?.wounds === true,
      folded: is("run"),
    },
    {
      name: "set",
      label: "Try a range",
      help: "A slider’s name or someone’s skill, and some numbers, as in bandits=1..8 or Kessa.Melee=50..70:10.",
      applies: compares,
      folded: true,
    },
    {
      name: "who",
      label: "Show only",
      help: "The party’s own figures stay the whole party’s.",
      choices: [["", "Everyone"], ...plainly(outline?.characters ?? [])],
      closed: true,
      applies: !is("replay"),
      folded: true,
    },
    { name: "sessions", ...looks.sessions, hint: "as written", folded: true },
    {
      name: "policy",
      ...looks.policy,
      choices: [asWritten, ...policies.filter(([word]) => word !== "optimal" || !outline?.adventure), ["all", "Each way, side by side"]],
      closed: true,
      applies: is("run", "budget"),
      folded: true,
    },
    { name: "aura", label: "Everyone’s Aura", help: aboutLists, hint: "as written", applies: !is("fairness"), folded: true },
    {
      name: "sunsign",
      label: "Everyone’s sunsign",
      help: "In place of their own.",
      choices: [asWritten, ...plainly(catalogue.sunsigns)],
      applies: !is("fairness"),
      folded: true,
    },
  ];
}

export function Scenario(page: PageProps): VNode {
  const { outline } = useOutline(page.scenario);
  const question = new Question(fieldsOf(page, outline), page);
  const file = scenarioFile(page.scenario);
  const { rules, command } = question.values;
  const bounds = { target: outline?.adventure ? "goal>=" : "ran_dry<=", risk: "anyone_died<=" };
  const asked = useReport({
    ...question.request({
      scenario: file.name,
      target: targetsOf(bounds, question.values),
      risk: undefined,
      rules: rules === bothEditions ? `${rules},as-written` : rules,
    }),
    files: [file, ...houseFiles(page.house, rules)],
  });
  const views = useViews(
    page.scenario,
    file.name,
    asked.faults.map((fault) => placed(fault, bounds, question.values)),
  );
  const report = { ...asked, faults: views.all };
  const checkable = outline?.adventure === false && (command === "run" || command === "budget");
  return (
    <Workbench
      title="Will they make it?"
      intro="A party, and the tests, fights and endings ahead of it."
      labels={question.labels}
      report={report}
      checkable={checkable}
      lead={<Offers report={report} work={page.scenario} />}
      goTo={views.goTo}
    >
      <Toolbar work={page.scenario} examples={catalogue.scenarios} name={ownScenario} blank={blank} takesParties />
      <Fields question={question} faults={report.faults}>
        <SheetForm work={page.scenario} faults={views.faults} quiet>
          <Sliders />
        </SheetForm>
      </Fields>
      <FormOrText
        work={page.scenario}
        views={views}
        id="scenario"
        label="The scenario, as text"
        idle={[...(outline?.adventure ? idleInAdventure : []), ...(outline?.wounds ? [] : idleWithoutWounds)]}
      >
        <Settings />
        <Party />
        <Foes />
        <h2>The steps</h2>
        <Steps path={["steps"]} />
      </FormOrText>
    </Workbench>
  );
}
