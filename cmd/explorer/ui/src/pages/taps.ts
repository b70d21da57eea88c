// What has been tapped at the table. A result belongs to one character's step, and points to the character, however the scenario is edited.
import type { Outline, Test } from "../engine/types";
import type { Values } from "../state/address";

export type Taps = { who: string; tests: Test[]; test: Test | undefined; fields: Values };

const ofOneRoll = ["result", "opponent", "tiebreak", "shock", "grievous", "stunned", "repeat"];

/** A short text that changes when the steps do. */
function printOf({ tests }: Outline): string {
  return [...JSON.stringify(tests)].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0).toString(36);
}

/** The tapped step. Once the steps have changed, it is known only by a label that no other has. */
function tappedTest({ step, label, steps }: Values, tests: Test[], outline: Outline): Test | undefined {
  if (steps === undefined || steps === printOf(outline)) return tests.find(({ number }) => String(number) === step) ?? tests[0];
  const namesakes = tests.filter((test) => test.label === label);
  return namesakes.length === 1 ? namesakes[0] : undefined;
}

const startOf = (outline: Outline, who: string): string => String(outline.points[outline.characters.indexOf(who)]);

/** The taps that still hold. The character and the step are the first that there are, unless others are tapped. */
export function tapsOf(given: Values, outline: Outline): Taps {
  const who = outline.characters.find((name) => name === given.who) ?? outline.characters[0] ?? "";
  const tests = outline.tests.filter(({ takers }) => takers.includes(who));
  const tapped = (given.who ?? who) === who ? tappedTest(given, tests, outline) : undefined;
  const test = tapped ?? tests[0];
  const lapsed = [...(tapped ? [] : ofOneRoll), ...((given[`start of ${who}`] ?? startOf(outline, who)) === startOf(outline, who) ? [] : [`points of ${who}`])];
  const fields = Object.fromEntries(Object.entries(given).filter(([name]) => !lapsed.includes(name)));
  return { who, tests, test, fields: { ...fields, who, step: String(test?.number) } };
}

type Changes = Record<string, string | undefined>;

/** The changes that a tap makes. A verdict is only ever for what was tapped, so another roll starts with no result. */
export function afterTap(given: Values, tap: Changes, outline: Outline): Changes {
  const cleared = (names: string[]): Changes => Object.fromEntries(names.map((name) => [name, undefined]));
  const isAnotherRoll = ["who", "step", "defence"].some((name) => name in tap);
  const { fields } = tapsOf(given, outline);
  const { who, test } = tapsOf({ who: tap.who ?? fields.who ?? "", step: tap.step ?? fields.step ?? "" }, outline);
  const start = `start of ${who}`;
  const kept = { ...cleared(Object.keys(given).filter((name) => !(name in fields))), ...(isAnotherRoll && cleared(ofOneRoll)) };
  return {
    ...kept,
    ...tap,
    who,
    step: String(test?.number),
    label: test?.label,
    steps: printOf(outline),
    ...(who === fields.who && { [start]: startOf(outline, who) }),
  };
}
