// What the form shows of each kind of step.
import type { Look } from "../forms/control";
import { looks, usually } from "../forms/looks";
import type { Plain } from "./sheet";

type Keys = Record<string, Look>;

export type Kind = {
  title: string;
  /** A new step's value for the kind's key. */
  first: Plain;
  /** The look of that key, unless the form draws it itself. */
  own?: Look;
  main?: Keys;
  more?: Keys;
  hasTakers?: boolean;
  /** The titles of its lists of steps, by key. */
  branches?: Record<string, string>;
};

const outcomes = { on_win: "If it is won", on_fail: "If it is lost" };
const readersML: Look = { label: "The reader’s ML", help: "The Mastery Level of whoever does the reading.", digits: true };

export const kinds: Record<string, Kind> = {
  test: {
    title: "A test",
    first: "Stealth",
    own: looks.skill,
    hasTakers: true,
    branches: outcomes,
    main: {
      modifier: looks.modifier,
      against: looks.against,
      ml: { label: "ML if they lack the skill", help: "The Mastery Level for anyone who does not have this skill.", digits: true },
    },
    more: {
      needs: {
        label: "Winners needed",
        help: "How many of those who take the test must win it, for the step to be won.",
        choices: usually([
          ["all", "All of them"],
          ["most", "Most of them"],
          ["any", "Any one"],
        ]),
      },
      helped_by: {
        label: "Helped by",
        help: "A helper with at least half the taker’s ML adds a tenth of their own. All together add 10 at most.",
        choices: [
          ["", "Nobody"],
          ["everyone", "Everyone else"],
        ],
      },
      tries: { label: "Tries", help: "Those who fail may roll again. Only the last try can be fated.", hint: "1", digits: true },
      retry_modifier: { label: "Modifier for each retry", help: "Added once for the second try, twice for the third, and so on.", hint: "0" },
      ties: looks.ties,
      goal: looks.goal,
      opponents: {
        label: "The opponent rolls",
        help: "One sentry would roll once against the whole party.",
        choices: usually([
          ["each", "Against each"],
          ["one", "Once for all"],
        ]),
      },
      stakes: { label: "Stakes", help: "How much this test counts in the score, against 1 for an ordinary one.", hint: "1" },
      keep_back: { label: "Points kept back", help: "They call on Fate here only while they hold more than this.", hint: "0", digits: true },
      group: looks.group,
    },
  },
  fight: {
    title: "A fight",
    first: { Bandit: "2" },
    hasTakers: true,
    branches: outcomes,
    main: { first_strike: looks.firstStrike, physician: looks.physician },
    more: { rounds: { label: "Most rounds", help: "A fight that is still on after so many is lost.", hint: "100", digits: true } },
  },
  end: {
    title: "An ending",
    first: "caught",
    own: { label: "Name of the ending", help: "The game session stops here. Pick the ending that counts as success under “Goal”." },
  },
  hurt: {
    title: "An injury",
    first: "2d6b",
    own: { label: "Impact", help: "Dice, then b for blunt, e for edge or p for point, as in 2d6b for a fall." },
    hasTakers: true,
    main: { physician: looks.physician },
  },
  fatigue: { title: "Fatigue", first: "5", own: { label: "Fatigue gained", help: "It comes off later tests. A negative number is a rest." }, hasTakers: true },
  mark: {
    title: "A mark to remember",
    first: "alarm",
    own: { label: "Name of the mark", help: "A counter, such as alarm. Later steps can ask for it under “Only if”." },
    main: { by: { label: "Changes by", help: "Added to the counter, which starts at 0.", hint: "1" } },
  },
  scene: {
    title: "A scene of several steps",
    first: "A scene",
    own: { label: "Name of the scene", help: "Its steps share its condition, its chance and its repeats." },
    branches: { steps: "Its steps" },
  },
  grant: { title: "A gift of Fate Points", first: "1", own: { label: "Points given", help: "Added to each one’s own.", digits: true }, hasTakers: true },
  runecasting: { title: "A runecasting", first: "60", own: readersML, hasTakers: true },
  astromancy: { title: "A reading of the stars", first: "60", own: readersML, hasTakers: true },
};

/** The keys of any step. */
export const common: Keys = {
  times: { label: "Times", help: "How often the step is played in a row.", hint: "1", digits: true },
  chance: { label: "Chance that it happens", help: "As in 30%.", hint: "100%" },
  if: { label: "Only if", help: "A mark, as in alarm, not alarm, or lead >= 3." },
  until: { label: "Until", help: "A condition like those of “Only if”, which stops the repeats." },
};
