import type { VNode } from "preact";
import { FaultList, Fragment } from "../answer";
import { catalogue } from "../catalogue";
import { useAsking } from "../engine/engine";
import type { Outline, Test } from "../engine/types";
import { type Choice, Labels, plainly } from "../forms/control";
import { type Field, Fields, Question } from "../forms/question";
import { Examples, UndoAndRedo } from "../sheet/toolbar";
import type { Values } from "../state/address";
import { ownScenario, type PageProps, scenarioFile } from "../state/context";
import { Status } from "../status";
import { useOutline } from "./outline";
import { usePlan } from "./plan";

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

/** The character and the test that the fields pick, or else the first that there are. */
function pick(fields: Values, outline: Outline): { who: string; tests: Test[]; test: Test | undefined } {
  const who = outline.characters.find((name) => name === fields.who) ?? outline.characters[0] ?? "";
  const tests = outline.tests.filter(({ takers }) => takers.includes(who));
  return { who, tests, test: tests.find(({ number }) => String(number) === fields.step) ?? tests[0] };
}

function fieldsOf(fields: Values, outline: Outline): Field[] {
  const { who, tests, test } = pick(fields, outline);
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

export function Table(page: PageProps): VNode {
  const file = scenarioFile(page.scenario);
  const outlining = useOutline(page.scenario);
  const outline = outlining.busy ? undefined : outlining.reply?.outline;
  const question = new Question(outline ? fieldsOf(page.fields, outline) : [], page);
  const { who = "", test } = outline ? pick(page.fields, outline) : { test: undefined };

  const planning = usePlan(outline?.adventure ? file : undefined);
  const planned = !outline?.adventure || (!planning.busy && planning.reply?.text !== undefined);
  const { values } = question;
  const isShock = values.defence === "shock";
  const ready = test && planned && values.result && (isShock ? values.shock : values.opponent || !("opponent" in values));
  const [points, pools] = [`points of ${who}`, `pools of ${who}`];
  const step = String(test?.number);
  const renamed = { "fate-points": values[points], pools: values[pools], [points]: undefined, [pools]: undefined };
  const request = question.request({ command: "decide", scenario: file.name, who, step, defence: isShock ? undefined : values.defence, ...renamed });
  const deciding = useAsking(ready ? { ...request, files: [file], plan: planning.reply?.plan } : undefined);

  const asking = !outline ? outlining : planned ? deciding : planning;
  const faults = asking.reply?.faults ?? [];
  // A verdict is only ever for what was tapped, so another roll starts with no result.
  const untapped = Object.fromEntries(["result", "opponent", "tiebreak", "shock", "grievous", "stunned", "repeat"].map((name) => [name, undefined]));
  const setFields: PageProps["setFields"] = (set) => page.setFields({ ...(["who", "step", "defence"].some((name) => name in set) && untapped), ...set });
  return (
    <Labels.Provider value={question.labels}>
      <div class="table">
        <h1>Should I roll?{outline && <small> {outline.name}</small>}</h1>
        <p>Tap what happened, and be told whether a Fate Roll is worth it, given the rest of the scenario.</p>
        <Fields question={new Question(question.fields, { ...page, fields: { ...page.fields, who, step }, setFields })} faults={faults} />
        <Status asking={asking} doing={planned ? undefined : "Working out the plan, just this once…"}>
          {deciding.reply ? (
            <p id="verdict">
              <strong>{deciding.reply.roll ? "Roll." : "Do not roll."}</strong> {deciding.reply.reading?.[0]}
            </p>
          ) : (
            <p>{test ? "Tap the result." : "This character takes no test here."}</p>
          )}
        </Status>
        <FaultList faults={faults.filter(({ field }) => !(field in question.labels))} />
        <Examples work={page.scenario} examples={catalogue.scenarios} name={ownScenario} />
        <UndoAndRedo work={page.scenario} />
        {planning.reply?.text && (
          <details class="more">
            <summary>The whole plan, fights included</summary>
            <Fragment html={planning.reply.text} busy={planning.busy} />
          </details>
        )}
      </div>
    </Labels.Provider>
  );
}
