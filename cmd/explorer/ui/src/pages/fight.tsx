import type { VNode } from "preact";
import { useReport, Workbench } from "../answer";
import { alike } from "../catalogue";
import { entriesOf } from "../engine/protocol";
import type { Fault, Request } from "../engine/types";
import { plainly } from "../forms/control";
import { type Field, Fields, Question } from "../forms/question";
import { namesOf, picked, withValues } from "../sheet/cast";
import { SheetForm } from "../sheet/editing";
import { entriesAt } from "../sheet/entries";
import { Offers } from "../sheet/offers";
import { Foes, Party } from "../sheet/party";
import type { Sheet } from "../sheet/sheet";
import { fightersAt, Step } from "../sheet/steps";
import { UndoAndRedo } from "../sheet/toolbar";
import type { Values } from "../state/address";
import { type PageProps, scenarioFile } from "../state/context";
import { aboutPercentages, placed, targetsOf } from "./bounds";
import { useOutline } from "./outline";
import { aboutSeeds } from "./scenario";

const fightFile = "the fight";
const step = ["steps", 0];
const bounds = { win: "goal>=", risk: "anyone_died<=" };

/** A lone fight has nothing before it or after it, and no tests. */
const idleInEncounter = ["label", "times", "chance", "if", "until", "else", "on_win", "on_fail", "who:winners", "who:losers"];
const idleInParty = ["policy", "keep_back"];

function fieldsOf({ question = "odds" }: Values, encounter: Sheet): Field[] {
  const foes = entriesAt(encounter, [...step, "fight"]).map(({ name }) => name);
  const counts = question === "most";
  return [
    {
      name: "question",
      label: "Question",
      help: "Every answer is given with Fate Rolls, and without.",
      first: "odds",
      choices: [
        ["odds", "Who wins, and who dies?"],
        ["most", "How many can they face?"],
        ["improve", "What would help most?"],
        ["advise", "What should they spend points on?"],
        ["replay", "Tell me one fight, blow by blow"],
        ["death", "Tell me one in which someone dies"],
      ],
      wide: true,
    },
    { name: "foe", label: "How many of", help: "Any other foes stay as they are.", first: foes[0], choices: plainly(foes), closed: true, applies: counts },
    { name: "win", label: "Chance to win, at least (%)", help: aboutPercentages, first: "90", applies: counts },
    { name: "risk", label: "Risk of a death, at most (%)", help: aboutPercentages, first: "10", applies: counts },
    { name: "seed", label: "Fight number", help: aboutSeeds, hint: "1", digits: true, applies: question === "replay" || question === "death" },
  ];
}

function requestOf(values: Values, party: string, sheet: Sheet): Request {
  const { question = "", foe, seed } = values;
  const asked: Record<string, [command: string, fields: Record<string, string | string[] | undefined>]> = {
    most: ["most", { step: "The fight", foe, target: targetsOf(bounds, values) }],
    improve: ["improve", {}],
    advise: ["advise", {}],
    replay: ["replay", { seed }],
    death: ["replay", { seed, died: "true" }],
  };
  const [command, fields] = asked[question] ?? ["run", {}];
  // Optimal play is for a straight list of tests, and would be refused.
  const optimal = namesOf(sheet, "characters").filter((_, i) => alike(sheet.text(["characters", i, "policy"]) ?? "", "optimal"));
  return { command, fields: entriesOf({ scenario: fightFile, party, set: optimal.map((name) => `${name}.policy=failures`), ...fields }) };
}

export function Fight(page: PageProps): VNode {
  const { sheet } = page.scenario;
  if (sheet) return <ReadableFight page={page} sheet={sheet} />;
  return (
    <>
      <p class="problem">The party comes from the Scenario page, whose text cannot be read as it stands. Mend it there, or start from an example.</p>
      <UndoAndRedo work={page.scenario} />
    </>
  );
}

function ReadableFight({ page, sheet }: { page: PageProps; sheet: Sheet }): VNode {
  const work = page.scenario;
  const party = scenarioFile(work);
  const question = new Question(fieldsOf(page.fields, work.encounter), page);
  const title = `Against ${fightersAt(work.encounter, [...step, "fight"]) || "nobody"}`;

  // The encounter's text comes first, so that its lines keep their numbers. The rest is the party's own scenario's.
  const borrowed = withValues(sheet, { name: title, ...picked(sheet, [], ["rules", "party_pool", "healing", "physician", "foes"]) });
  const text = [work.encounter.source, ...Object.entries(borrowed).map(([key, value]) => `${key}: ${JSON.stringify(value)}`)].join("\n");
  const asked = useReport({ ...requestOf(question.values, party.name, sheet), files: [{ name: fightFile, text }, party] });
  const report = { ...asked, faults: asked.faults.map((fault) => placed(fault, bounds, question.values)) };
  const within = (file: string, faults: Fault[] = []): Fault[] => faults.filter((fault) => fault.file === file);
  const ofScenario = useOutline(work).reply?.faults;
  const ofParty = [...within(party.name, ofScenario ?? report.faults), ...report.faults.filter(({ who }) => who).map((fault) => ({ ...fault, line: 0 }))];
  return (
    <Workbench
      title={title}
      intro="Can your party take this fight? It is played to the finish, and wounds are followed until they heal."
      labels={question.labels}
      report={report}
      lead={<Offers report={report} work={work} />}
    >
      <UndoAndRedo work={work} />
      <Fields question={question} faults={report.faults} />
      <SheetForm work={work} faults={within(fightFile, report.faults)} idle={idleInEncounter} ofEncounter>
        <Step path={step} />
      </SheetForm>
      <SheetForm work={work} faults={ofParty} idle={idleInParty}>
        <Party />
        <Foes />
      </SheetForm>
      <p class="hint">The party, its foes and its rules are those of the Scenario page.</p>
    </Workbench>
  );
}
