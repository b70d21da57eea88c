import type { VNode } from "preact";
import { FaultList, Fragment } from "../answer";
import { catalogue } from "../catalogue";
import { useAsking } from "../engine/engine";
import { entriesOf, type Outline, type Test } from "../engine/protocol";
import { type Choice, Labels, plainly } from "../forms/control";
import { type Field, Fields, Question } from "../forms/question";
import { Toolbar } from "../sheet/toolbar";
import type { Values } from "../state/address";
import { ownScenario, type PageProps, scenarioFile } from "../state/context";
import { Status } from "../status";
import { useOutline } from "./outline";

const levels: Choice[] = [
  ["CF", "Critical failure"],
  ["F", "Failure"],
  ["S", "Success"],
  ["CS", "Critical success"],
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
  const opposed = Boolean(test?.opposed);
  const times = test?.times ?? 1;
  const tapped: Field[] = [
    { name: "who", label: "Who rolled", help: "The characters of the scenario.", first: who, choices: plainly(outline.characters) },
    {
      name: "step",
      label: "Which test",
      help: "The tests that this character takes.",
      first: String(test?.number),
      choices: tests.map(({ number, label }) => [String(number), label]),
    },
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
      name: "fate-points",
      label: "Fate Points held",
      help: linear ? "Their own points, just now." : "All that they could use just now, any shared ones included.",
      first: String(starting),
      choices: numbers(0, Math.max(5, starting + 2)),
    },
  ];
  return [
    ...tapped.map((field) => ({ ...field, buttons: true })),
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
    { name: "pools", label: "Points in rune pools", help: "What is left in each, as in 2,0.", hint: "full", applies: linear, folded: true },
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

  // An adventure's advice is a plan, which is searched for once.
  const planning = useAsking(outline?.adventure ? { command: "advise", fields: entriesOf({ scenario: file.name }), files: [file] } : undefined);
  const kept = planning.reply?.plan?.find(({ line, label }) => line === test?.line && label === test?.label)?.keep_back?.[who];
  const planned = !outline?.adventure || (!planning.busy && planning.reply?.text !== undefined);
  const { result, opponent } = question.values;
  const ready = test && planned && result && (opponent || !test.opposed);
  const changes = { command: "decide", scenario: file.name, who, step: String(test?.number), "keep-back": kept?.toString() };
  const deciding = useAsking(ready ? { ...question.request(changes), files: [file] } : undefined);

  const asking = !outline ? outlining : planned ? deciding : planning;
  const faults = asking.reply?.faults ?? [];
  // Another character or test has its own repeats and points.
  const setFields: PageProps["setFields"] = (set) =>
    page.setFields({
      ...("who" in set && { "fate-points": undefined, step: undefined }),
      ...(("who" in set || "step" in set) && { repeat: undefined }),
      ...set,
    });
  return (
    <Labels.Provider value={question.labels}>
      <div class="table">
        <h1>Should I roll?</h1>
        <p>Tap what happened, and be told whether a Fate Roll is worth it, given the rest of the scenario.</p>
        <Fields question={new Question(question.fields, { ...page, fields: { ...page.fields, who, step: changes.step }, setFields })} faults={faults} />
        <Status asking={asking}>
          {deciding.reply ? (
            <p id="verdict">
              <strong>{deciding.reply.roll ? "Roll." : "Do not roll."}</strong> {deciding.reply.reading?.[0]}
            </p>
          ) : (
            <p>{test ? "Tap the result." : "This character takes no test here."}</p>
          )}
        </Status>
        <FaultList faults={faults.filter(({ field }) => !field)} />
        <h2>The scenario</h2>
        <Toolbar work={page.scenario} examples={catalogue.scenarios} name={ownScenario} takesParties />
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
