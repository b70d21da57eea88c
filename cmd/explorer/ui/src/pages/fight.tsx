import type { VNode } from "preact";
import { Workbench } from "../answer";
import { entriesOf } from "../engine/protocol";
import type { Request } from "../engine/types";
import { Button, type Choice, plainly } from "../forms/control";
import { type Field, Fields, Question } from "../forms/question";
import { asWritten, rulesField } from "../forms/shared";
import { useReport } from "../report";
import { SheetForm } from "../sheet/editing";
import { entriesAt, fightersAt, fightsOf, flowKeys, keepOnly, stepsOf, titleOf } from "../sheet/fights";
import { Offers } from "../sheet/offers";
import { Foes, Party } from "../sheet/party";
import { withPlaces } from "../sheet/places";
import type { Path, Sheet } from "../sheet/sheet";
import { Step } from "../sheet/steps";
import { UndoAndRedo } from "../sheet/toolbar";
import { Sliders } from "../sheet/values";
import type { Values } from "../state/address";
import { houseFiles, type PageProps, scenarioFile } from "../state/context";
import type { Work } from "../state/work";
import { withItsFight } from "../state/works";
import { aboutPercentages, placed, targetsOf } from "./bounds";
import { aboutSeeds } from "./scenario";

const bounds = { win: "goal>=", risk: "anyone_died<=" };

/** The Scenario page has what comes before a fight or after it, and what is for tests. */
const idleInFight = ["label", ...flowKeys, "who:winners", "who:losers"];
const idleInParty = ["policy", "keep_back"];

function fieldsOf(page: PageProps, fights: Choice[], foes: string[]): Field[] {
  const { question = "odds" } = page.fields;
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
    rulesField(page, [asWritten]),
    {
      name: "which",
      label: "Which fight",
      help: "The one to change below.",
      first: fights[0]?.[0],
      choices: fights,
      closed: true,
      applies: fights.length > 1,
      wide: true,
    },
    { name: "foe", label: "How many of", help: "Any other foes stay as they are.", first: foes[0], choices: plainly(foes), closed: true, applies: counts },
    { name: "win", label: "Chance to win, at least (%)", help: aboutPercentages, first: "90", applies: counts },
    { name: "risk", label: "Risk of a death, at most (%)", help: aboutPercentages, first: "10", applies: counts },
    { name: "seed", label: "Fight number", help: aboutSeeds, hint: "1", digits: true, applies: question === "replay" || question === "death" },
  ];
}

function requestOf(values: Values, scenario: string, place: string | undefined): Request {
  const { question = "", foe, seed, rules } = values;
  const asked: Record<string, [command: string, fields: Record<string, string | string[] | undefined>]> = {
    most: ["most", { place, foe, target: targetsOf(bounds, values) }],
    improve: ["improve", {}],
    advise: ["advise", {}],
    replay: ["replay", { seed }],
    death: ["replay", { seed, died: "true" }],
  };
  const [command, fields] = asked[question] ?? ["run", {}];
  return { command, fields: entriesOf({ scenario, rules, ...fields }) };
}

/** Says when the answer is about more than the fight that is shown, and offers to cut the scenario down to it. */
function OtherSteps({ work, sheet, fight }: { work: Work; sheet: Sheet; fight: Path | undefined }): VNode | null {
  const alone = fight ? sheet.plain(fight) : { fight: { Bandit: "4" } };
  return fight && stepsOf(sheet).length === 1 ? null : (
    <p class="caution">
      {fight ? "Your scenario has other steps too, and the answer is for all of it." : "Your scenario has no fight."}{" "}
      <Button id="alone" act={() => work.change((sheet) => keepOnly(sheet, alone))}>
        {fight ? "Keep only this fight" : "Put a fight in place of its steps"}
      </Button>{" "}
      Undo brings the steps back.
    </p>
  );
}

function EarlierFight({ work: { name, text, fight, replace } }: { work: Work }): VNode | null {
  return !fight ? null : (
    <p class="caution">
      You set up another fight for this party earlier. <Button act={() => replace(withItsFight({ name, text, fight }))}>Open it, in place of the steps</Button>{" "}
      <Button act={() => replace({ name, text })}>Forget it</Button>
    </p>
  );
}

export function Fight(page: PageProps): VNode {
  const work = page.scenario;
  const { sheet } = work;
  const file = scenarioFile(work);
  const fights = sheet ? fightsOf(sheet) : [];
  const fight = fights.find((path) => String(path) === page.fields.which) ?? fights[0];
  const choices = fights.map((path): Choice => [String(path), sheet ? titleOf(sheet, path) : ""]);
  const foes = sheet && fight ? entriesAt(sheet, [...fight, "fight"]).map(({ name }) => name) : [];
  const question = new Question(fieldsOf(page, choices, foes), page);
  const { values } = question;
  const asked = useReport({
    ...requestOf(values, file.name, fight && sheet?.position(fight).join(":")),
    files: [file, ...houseFiles(page.house, values.rules)],
  });
  const faults = withPlaces(asked.faults, file.name, sheet).map((fault) => placed(fault, bounds, values));
  const own = faults.filter((fault) => fault.file === file.name);
  const report = { ...asked, faults };
  return (
    <Workbench
      title={`Against ${(sheet && fight && fightersAt(sheet, [...fight, "fight"])) || "nobody"}`}
      intro="Can your party take this fight? It is played to the finish, and wounds are followed until they heal."
      labels={question.labels}
      report={report}
      lead={<Offers report={report} work={work} />}
    >
      <UndoAndRedo work={work} />
      <EarlierFight work={work} />
      {sheet && <OtherSteps work={work} sheet={sheet} fight={fight} />}
      <Fields question={question} faults={faults} />
      <SheetForm work={work} faults={own} idle={idleInFight} quiet>
        {sheet?.has(["values"]) && <Sliders />}
        <Foes fight={fight}>{fight && <Step key={String(fight)} path={fight} />}</Foes>
      </SheetForm>
      <SheetForm work={work} faults={own} idle={idleInParty}>
        <Party />
      </SheetForm>
    </Workbench>
  );
}
