import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useReport, Workbench } from "../answer";
import { catalogue, fold } from "../catalogue";
import { entriesOf, type Fault, type Request } from "../engine/protocol";
import { Button, type Choice, plainly } from "../forms/control";
import { looks } from "../forms/looks";
import { type Field, Fields, Question } from "../forms/question";
import { SheetForm } from "../sheet/editing";
import { Foes, ownFoes, Party } from "../sheet/party";
import { Sheet } from "../sheet/sheet";
import type { Values } from "../state/address";
import { type PageProps, scenarioFile } from "../state/context";
import { aboutSeeds } from "./scenario";

const fightFile = "fight.json";

function fieldsOf({ question = "odds", foe2 }: Values, sheet: Sheet): Field[] {
  const foes: Choice[] = [...plainly(ownFoes(sheet)), ...catalogue.foes.map(({ name, title }): Choice => [name, title])];
  const aboutFoes = "The stock foes are this tool’s own, and not the game’s. Add others under “Foes of your own”.";
  return [
    { name: "foe", label: "The foes", help: aboutFoes, first: "Bandit", choices: foes, wide: true },
    { name: "count", label: "How many", help: "Up to 50.", first: "4", digits: true, applies: question !== "most" },
    { name: "first_strike", ...looks.firstStrike },
    {
      name: "question",
      label: "Question",
      help: "Every answer is given with Fate Rolls, and without.",
      first: "odds",
      choices: [
        ["odds", "Who wins, and who dies?"],
        ["most", "How many can they face?"],
        ["advise", "What should they spend points on?"],
        ["replay", "Tell me one fight, blow by blow"],
        ["death", "Tell me one in which someone dies"],
      ],
      wide: true,
    },
    {
      name: "risk",
      label: "Risk of a death",
      help: "The highest chance that someone dies which you would accept.",
      first: "10%",
      applies: question === "most",
    },
    { name: "seed", label: "Fight number", help: aboutSeeds, hint: "1", digits: true, applies: question === "replay" || question === "death" },
    { name: "foe2", label: "Other foes with them", help: aboutFoes, choices: [["", "None"], ...foes], wide: true, folded: true },
    { name: "count2", label: "How many of those", help: "Up to 50 foes in all.", first: "1", digits: true, applies: Boolean(foe2), folded: true },
    { name: "physician", ...looks.physician, folded: true },
  ];
}

/** The fight as a scenario with a key to a line, and the field that each line came from. It has the rules and foes of the party's own scenario. */
function fightOf({ foe = "", count = "$foes", foe2, count2 = "", first_strike, physician }: Values, sheet: Sheet): { text: string; sources: string[] } {
  const kept = ["rules", "party_pool", "foes"].flatMap((key) => (sheet.has([key]) ? [[key, sheet.plain([key])]] : []));
  const used = sheet.keys(["values"]).filter((name) => fold(JSON.stringify(kept)).includes(fold(`$${name}`)));
  const values = Object.fromEntries([...used.map((name) => [name, sheet.text(["values", name])]), ...(count === "$foes" ? [["foes", "1"]] : [])]);
  const top = { name: "The fight", ...Object.fromEntries(kept), values };
  const pair = (key: string, value: string): string => `${JSON.stringify(key)}: ${JSON.stringify(value)}`;
  const lines: [field: string, text: string][] = [
    ["", `${JSON.stringify(top).slice(0, -1)}, "steps": [{"label": "The fight", "fight": [`],
    ["count", `{${pair(foe, count)}}`],
    ["count2", foe2 ? `, {${pair(foe2, count2)}}` : ""],
    ["first_strike", first_strike ? `], ${pair("first_strike", first_strike)}` : "]"],
    ["physician", physician?.trim() ? `, ${pair("physician", physician)}}]}` : "}]}"],
  ];
  return { text: lines.map(([, text]) => text).join("\n"), sources: lines.map(([field]) => field) };
}

function requestOf({ question, risk = "", seed }: Values, party: string): Request {
  const asked: Record<string, [command: string, fields: Record<string, string | undefined>]> = {
    most: ["run", { set: "foes=1..8", target: `anyone_died<=${risk.replace(/[ %]*$/, "%")}` }],
    advise: ["advise", { metric: "anyone_died" }],
    replay: ["replay", { seed }],
    death: ["replay", { seed, died: "true" }],
  };
  const [command, fields] = asked[question ?? ""] ?? ["run", {}];
  return { command, fields: entriesOf({ scenario: fightFile, party, ...fields }) };
}

export function Fight(page: PageProps): VNode {
  const sheet = useMemo(() => new Sheet(page.scenario.text), [page.scenario.text]);
  if (sheet.isReadable) return <ReadableFight page={page} sheet={sheet} />;
  return <p class="problem">The party comes from the Scenario page, whose text cannot be read as it stands. Mend it there, or start from an example.</p>;
}

function ReadableFight({ page, sheet }: { page: PageProps; sheet: Sheet }): VNode {
  const party = scenarioFile(page.scenario);
  const question = new Question(fieldsOf(page.fields, sheet), page);
  const { text, sources } = fightOf(question.values, sheet);
  const asked = useReport({ ...requestOf(question.values, party.name), files: [{ name: fightFile, text }, party] });

  // The user never sees the fight's own text, so its faults go to the boxes.
  const placed = (fault: Fault): Fault => {
    if (fault.file === fightFile) return { ...fault, file: "", line: 0, key: "", field: sources[fault.line - 1] ?? "" };
    return fault.field === "target" ? { ...fault, field: "risk" } : fault;
  };
  const report = { ...asked, faults: asked.faults.map(placed) };
  return (
    <Workbench
      title="Can my party take this fight?"
      intro="Melee to the finish, with wounds, shock, morale and bleeding."
      labels={question.labels}
      report={report}
    >
      <Fields question={question} faults={report.faults} />
      <SheetForm work={page.scenario} faults={report.faults.filter(({ file }) => file === party.name)}>
        <Party work={page.scenario} others={report.faults} />
        <Foes />
      </SheetForm>
      <p class="hint">The party, its foes and its rules are those of the Scenario page.</p>
      <div class="actions">
        <Button id="undo" act={page.scenario.undo}>
          Undo
        </Button>
      </div>
    </Workbench>
  );
}
