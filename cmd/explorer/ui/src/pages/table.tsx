import type { VNode } from "preact";
import { catalogue } from "../catalogue";
import { useAsking } from "../engine/engine";
import { entriesOf } from "../engine/protocol";
import type { Outline, Request } from "../engine/types";
import { FaultList } from "../faults";
import { type Choice, Labels, plainly } from "../forms/control";
import { type Field, Fields, Question } from "../forms/question";
import { asWritten, rulesField } from "../forms/shared";
import { withPlaces } from "../sheet/places";
import { Examples, UndoAndRedo } from "../sheet/toolbar";
import { hrefOf } from "../state/address";
import { houseFiles, ownScenario, type PageProps, scenarioFile } from "../state/context";
import { Status } from "../status";
import { useOutline } from "./outline";
import { usePlan } from "./plan";
import { afterTap, type Taps, tapsOf } from "./taps";

const levels: Choice[] = [
  ["CF", "Critical failure"],
  ["F", "Failure"],
  ["S", "Success"],
  ["CS", "Critical success"],
];

const noOrYes: Choice[] = [
  ["", "No"],
  ["true", "Yes"],
];

const aboutLevels = "A d100 at or under the Mastery Level, with its modifiers, succeeds. One that ends in 0 or 5 is critical.";

const numbers = (from: number, to: number): Choice[] => plainly(Array.from({ length: to - from + 1 }, (_, i) => String(from + i)));

function fieldsOf({ who, tests, test, fields }: Taps, outline: Outline): Field[] {
  const starting = outline.points[outline.characters.indexOf(who)] ?? 0;
  const linear = !outline.adventure;
  const isShock = Boolean(test?.fight) && fields.defence === "shock";
  const opposed = Boolean(test?.opposed || test?.fight) && !isShock;
  const times = test?.times ?? 1;
  const tapped: Field[] = [
    { name: "who", label: "Who rolled", help: "The characters of the scenario.", first: who, choices: plainly(outline.characters) },
    {
      name: "step",
      label: "Where",
      help: "The tests and fights that this character takes part in.",
      first: String(test?.number),
      choices: tests.map(({ number, label }) => [String(number), label]),
    },
    {
      name: "defence",
      label: "Which roll",
      help: "The whole plan, below, also covers attacks and bleeding.",
      first: "block",
      choices: [
        ["block", "Block"],
        ["dodge", "Dodge"],
        ["counterstrike", "Counterstrike"],
        ["shock", "Shock, after a blow"],
      ],
      applies: test?.fight === true,
    },
    { name: "shock", label: "Shock of the blow", help: "That of the location, plus the level of the injury.", choices: numbers(1, 11), applies: isShock },
    { name: "grievous", label: "The injury is grievous", help: "Level 4 or 5.", choices: noOrYes, applies: isShock },
    { name: "stunned", label: "Already stunned", help: "A second stun puts them out.", choices: noOrYes, applies: isShock },
    { name: "result", label: "Their result", help: aboutLevels, choices: levels },
    { name: "opponent", label: "The opponent’s result", help: aboutLevels, choices: levels, applies: opposed },
    {
      name: "tiebreak",
      label: "Their d100, against the opponent’s",
      help: "The higher die wins a tie. It matters only where there could be one.",
      choices: [
        ["ahead", "Ahead"],
        ["behind", "Behind"],
      ],
      applies: opposed,
    },
    {
      name: `points of ${who}`,
      label: "Fate Points held",
      help: linear ? "Their own points, just now." : "All that they could use just now, any shared ones included.",
      first: String(starting),
      choices: numbers(0, Math.max(5, starting + 2)),
      closed: true,
    },
  ];
  return [
    ...tapped.map((field) => ({ ...field, buttons: (field.choices?.length ?? 0) <= 24 })),
    {
      name: "repeat",
      label: "Which time",
      help: "This test is taken several times in a row.",
      first: "1",
      choices: numbers(1, Math.min(times, 200)),
      applies: linear && times > 1,
    },
    {
      name: "in-session",
      label: "Game session",
      help: "Points are worth more early in a campaign.",
      first: "1",
      choices: numbers(1, outline.sessions),
      applies: linear && outline.sessions > 1,
    },
    { name: `pools of ${who}`, label: "Points in rune pools", help: "What is left in each, as in 2,0.", hint: "full", applies: linear, folded: true },
    {
      name: "rune-bonus",
      label: "Runecasting bonus",
      help: "One that is waiting for the next Fate Roll.",
      choices: [["", "None"], ...plainly(["20", "30"])],
      applies: linear,
      folded: true,
    },
  ];
}

/** The plan for the points that are held, which may keep back what the starting ones would not. */
function planRequest(asked: Request, outline: Outline, who: string, held: number): Request {
  const seat = outline.characters.indexOf(who);
  const change = held - (outline.points[seat] ?? 0);
  if (change === 0 || held === 0) return { ...asked, depth: "thorough" };
  const own = Math.max(0, (outline.own[seat] ?? 0) + change);
  const fields = [...asked.fields, { name: "set", value: `party.${who}.fate_points=${own}` }];
  // Points change often in a fight, whose thorough plan would keep the table waiting.
  return { ...asked, fields, depth: outline.wounds ? undefined : "thorough" };
}

export function Table(page: PageProps): VNode {
  const file = scenarioFile(page.scenario);
  const { rules } = page;
  const house = houseFiles(page.house, rules);
  const outlining = useOutline(page.scenario, rules, house);
  const outline = outlining.isCurrent ? outlining.reply?.outline : undefined;
  const taps = outline && tapsOf(page.fields, outline);
  const { who = "", test, fields = {} } = taps ?? {};
  const setFields: PageProps["setFields"] = (set) => outline && page.setFields(afterTap(page.fields, set, outline));
  const question = new Question(taps && outline ? fieldsOf(taps, outline) : [], { ...page, fields, setFields });
  const { values } = question;
  const [points, pools] = [`points of ${who}`, `pools of ${who}`];

  const files = [file, ...house];
  const advising = { command: "advise", fields: entriesOf({ scenario: file.name, rules }), files };
  const planning = usePlan(outline?.adventure ? planRequest(advising, outline, who, Number(values[points])) : undefined);
  const planned = !outline?.adventure || (planning.isCurrent && planning.reply?.text !== undefined);
  const isShock = values.defence === "shock";
  const ready = test && planned && values.result && (isShock ? values.shock : values.opponent || !("opponent" in values));
  const renamed = { "fate-points": values[points], pools: values[pools], [points]: undefined, [pools]: undefined };
  const request = question.request({ command: "decide", scenario: file.name, rules, defence: isShock ? undefined : values.defence, ...renamed });
  const deciding = useAsking(ready ? { ...request, files, plan: planning.reply?.plan } : undefined);

  const asking = !outline ? outlining : planned ? deciding : planning;
  const faults = withPlaces(asking.reply?.faults ?? [], file.name, page.scenario.sheet);
  return (
    <Labels.Provider value={question.labels}>
      <div class="table">
        <h1>Should I roll?{outline && <small> {outline.name}</small>}</h1>
        <p>Tap what happened, and be told whether a Fate Roll is worth it, given the rest of the scenario.</p>
        <p class="hint">{outline?.about}</p>
        <Fields question={question} faults={faults} />
        <Status asking={asking} doing={planned ? undefined : "Working out the plan, just this once…"}>
          {deciding.isCurrent ? (
            <p id="verdict">
              <strong>{deciding.reply?.roll ? "Roll." : "Do not roll."}</strong> {deciding.reply?.reading?.[0]}
            </p>
          ) : (
            <p>{test ? "Tap the result." : "This character takes no test here."}</p>
          )}
        </Status>
        <FaultList faults={faults.filter(({ field }) => !(field in question.labels))} />
        {faults.some((fault) => fault.file === file.name) && (
          <p>
            <a data-page="scenario" href={hrefOf({ page: "scenario", fields: {}, texts: {} })}>
              Mend it on the Scenario page
            </a>
          </p>
        )}
        <Examples work={page.scenario} examples={catalogue.scenarios} name={ownScenario} />
        <Fields question={new Question([rulesField(page, [asWritten])], page)} faults={[]} />
        <UndoAndRedo work={page.scenario} />
        {planning.reply?.text && (
          <details class="more">
            <summary>The whole plan, fights included{!planning.isCurrent && " (for the earlier input)"}</summary>
            <div id="answer" aria-busy={planning.busy} dangerouslySetInnerHTML={{ __html: planning.reply.text }} />
          </details>
        )}
      </div>
    </Labels.Provider>
  );
}
