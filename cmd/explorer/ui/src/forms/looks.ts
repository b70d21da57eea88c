// The controls that several forms have, so that each is named and explained alike.
import { catalogue } from "../catalogue";
import { houseRules } from "../state/context";
import { type Choice, type Look, plainly } from "./control";

export const skillNames = Object.keys(catalogue.skills).sort();

export const editions: Choice[] = [
  ["published", "Published"],
  ["preview", "Preview"],
];

export const mine: Choice = [houseRules, "My house rules"];

export const aboutRules = "Published is the finished game. Preview is the Fate Roll as it was first shown. Write your own on the House rules page.";
export const aboutLists = "Write one number, several (8,12,16), a range (8..18), or a range in steps (30..90:10).";

export const policies: Choice[] = [
  ["failures", "After any failure"],
  ["critical-failures", "After a critical failure"],
  ["always", "After every test"],
  ["never", "Never"],
];

/** Choices whose first is the default, and so is left out of a request or a text. */
export const usually = ([first, ...rest]: Choice[]): Choice[] => [["", first?.[1] ?? ""], ...rest];

export const looks = {
  skill: { label: "Skill", help: "The skill that is tested. Its group decides what a sunsign adds, and whether Fate is allowed.", suggestions: skillNames },
  aura: { label: "Aura score", help: "The attribute that sets the chance of a Fate Roll. Most characters have 8 to 16.", digits: true },
  points: { label: "Fate Points", help: "The points held at the start. A Fate Roll needs one, and may cost it.", hint: "usually 5", digits: true },
  modifier: {
    label: "Modifier to the test",
    help: "Added to the Mastery Level (ML), as in 10 or −20. The sum is the Effective Mastery Level (EML).",
    hint: "0",
  },
  against: {
    label: "Opponent’s Mastery Level",
    help: "Fill this in for an opposed test, in which the opponent rolls too and the better result wins.",
    hint: "unopposed",
  },
  ties: {
    label: "A tie goes to",
    help: "Who wins when both sides of an opposed test succeed equally well.",
    choices: usually([
      ["break", "The higher d100"],
      ["win", "The character"],
      ["lose", "The opponent"],
      ["stand", "Nobody"],
    ]),
  },
  goal: {
    label: "The character must",
    help: "A defender or a sneak need not win: it is enough that the opponent does not.",
    choices: usually([
      ["win", "Win"],
      ["avoid-defeat", "Not be beaten"],
    ]),
  },
  policy: { label: "Calls on Fate", help: "When the player chooses to make a Fate Roll.", choices: usually(policies) },
  onCritical: {
    label: "On a critical Fate Roll",
    help: "A critical success (CS) on the Fate Roll gives one level for free, or two for a point.",
    choices: usually([
      ["needed", "Spend if needed"],
      ["keep", "Keep the point"],
      ["spend", "Always spend"],
    ]),
  },
  group: { label: "Skill group", help: "Needed only for a skill that the game does not have.", choices: [["", "Not set"], ...plainly(catalogue.groups)] },
  sessions: { label: "Game sessions", help: "How many times the steps are played. Fate Points may recover in between.", hint: "1", digits: true },
  firstStrike: {
    label: "Surprise",
    help: "The side that surprises the other has the first round to itself.",
    choices: [
      ["", "None"],
      ["party", "The party strikes first"],
      ["foes", "The foes strike first"],
    ],
  },
  physician: {
    label: "A healer on hand",
    help: "The Physician ML of someone outside the party, who treats the bleeding afterwards.",
    hint: "nobody",
    digits: true,
  },
} satisfies Record<string, Look>;
