import type { VNode } from "preact";
import { useReport, Workbench } from "../answer";
import { catalogue } from "../catalogue";
import type { Outline } from "../engine/protocol";
import { type Choice, plainly } from "../forms/control";
import { aboutLists, aboutRules, editions, looks, mine, policies } from "../forms/looks";
import { type Field, Fields, Question } from "../forms/question";
import { Bound } from "../sheet/bound";
import { SheetForm } from "../sheet/editing";
import { Foes, Party } from "../sheet/party";
import { Steps } from "../sheet/steps";
import { Toolbar } from "../sheet/toolbar";
import { Sliders } from "../sheet/values";
import { FormOrText, useViews } from "../sheet/views";
import type { Values } from "../state/address";
import { houseFiles, houseRules, ownScenario, type PageProps, scenarioFile } from "../state/context";
import { useOutline } from "./outline";

const asWritten: Choice = ["", "As written"];
const bothEditions = "preview,published";

export const aboutSeeds = "Each number gives another playing, and the same number gives the same one.";

function fieldsOf({ command = "run" }: Values, outline: Outline | undefined): Field[] {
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
      help: "Fairness is for a scenario that is only a straight list of tests.",
      first: "run",
      choices: [
        ["run", "How does it go?"],
        ["replay", "Tell me one playing, die by die"],
        ["advise", "When should they call on Fate?"],
        ["budget", "How many points do they need?"],
        ["fairness", "How much is settled at birth?"],
      ],
      wide: true,
    },
    { name: "rules", label: "Under which rules", help: aboutRules, choices: [asWritten, ...editions, mine, ...(compares ? sideBySide : [])], wide: true },
    { name: "seed", label: "Playing number", help: aboutSeeds, hint: "1", digits: true, applies: is("replay") },
    {
      name: "ending",
      label: "One that ends",
      help: "Looks for a playing with this ending.",
      choices: [["", "Anyhow"], ...plainly(outline?.endings ?? [])],
      applies: is("replay"),
    },
    {
      name: "died",
      label: "One with a death",
      help: "Looks for a playing in which someone dies.",
      choices: [
        ["", "No matter"],
        ["true", "Yes"],
      ],
      applies: is("replay"),
    },
    {
      name: "metric",
      label: "Play for",
      help: "What the advice should serve.",
      choices: [
        ["", "The goal"],
        ["anyone_died", "Staying alive"],
      ],
      applies: is("advise") && outline?.adventure !== false,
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
      label: "Target",
      help: "A bound to meet: goal>=70% or anyone_died<=5% for an adventure, and gain>=2 or ran_dry<=25% for a straight list of tests.",
      hint: outline?.adventure ? "e.g. goal>=70%" : "e.g. gain>=2",
      applies: is("run", "budget"),
      folded: is("run"),
    },
    { name: "set", label: "Try a range", help: "One of the sliders’ names and some numbers, as in bandits=1..8.", applies: compares, folded: true },
    {
      name: "who",
      label: "Show only",
      help: "The party’s own figures stay the whole party’s.",
      choices: [["", "Everyone"], ...plainly(outline?.characters ?? [])],
      applies: !is("replay"),
      folded: true,
    },
    { name: "sessions", ...looks.sessions, hint: "as written", folded: true },
    {
      name: "policy",
      ...looks.policy,
      choices: [asWritten, ...policies, ["optimal", "As well as can be"], ["all", "Each way, side by side"]],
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
  const question = new Question(fieldsOf(page.fields, outline), page);
  const file = scenarioFile(page.scenario);
  const { rules, command } = question.values;
  const report = useReport({
    ...question.request({ scenario: file.name, rules: rules === bothEditions ? `${rules},as-written` : rules }),
    files: [file, ...houseFiles(page.house, rules)],
  });
  const views = useViews(file.name, report.faults);
  const checkable = outline?.adventure === false && (command === "run" || command === "budget");
  return (
    <Workbench
      title="Will they make it?"
      intro="A party, and the tests, fights and endings ahead of it."
      labels={question.labels}
      report={report}
      checkable={checkable}
      goTo={views.goTo}
    >
      <Toolbar work={page.scenario} examples={catalogue.scenarios} name={ownScenario} takesParties />
      <Fields question={question} faults={report.faults}>
        <SheetForm work={page.scenario} faults={views.faults} quiet>
          <Sliders />
        </SheetForm>
      </Fields>
      <FormOrText work={page.scenario} views={views} id="scenario" label="The scenario, as text">
        <div class="controls">
          <Bound path={["name"]} label="Title" help="What the answers call this scenario." wide />
          <Bound path={["rules"]} label="Its own rules" help={aboutRules} choices={[["", "Not set"], ...editions]} />
          <Bound path={["sessions"]} {...looks.sessions} />
          <Bound
            path={["goal"]}
            label="Goal"
            help="The ending that counts as success. Without one, it is getting through all the steps."
            hint="finished"
            suggestions={outline?.endings}
          />
        </div>
        <Party work={page.scenario} others={report.faults} />
        <Foes />
        <h2>The steps</h2>
        <Steps path={["steps"]} />
      </FormOrText>
    </Workbench>
  );
}
