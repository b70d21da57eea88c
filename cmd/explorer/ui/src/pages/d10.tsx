import type { VNode } from "preact";
import { Workbench } from "../answer";
import { catalogue } from "../catalogue";
import type { Choice } from "../forms/control";
import { aboutLists } from "../forms/looks";
import { Fields, Question } from "../forms/question";
import { useReport } from "../report";
import type { PageProps } from "../state/context";

/** Choices whose first is the default, and so is left out of a request. */
const usually = ([first, ...rest]: Choice[]): Choice[] => [["", first?.[1] ?? ""], ...rest];

const own = "own";

export function D10(page: PageProps): VNode {
  const { command = "d10 roll", criticals } = page.fields;
  const usual = catalogue.d10[command];
  const lasts = command !== "d10 roll";
  const aboutAttributes = `From 0 to 10. A d10, read from 0 to 9, succeeds if it is below this. ${aboutLists}`;
  const question = new Question(
    [
      {
        name: "command",
        label: "Action",
        help: "A task gathers successes over several rolls. In a contest, two sides race to do so.",
        first: "d10 roll",
        choices: [
          ["d10 roll", "One Attribute Roll"],
          ["d10 task", "Extended task"],
          ["d10 contest", "Contest"],
        ],
        wide: true,
      },
      { name: "attribute", label: "Attribute", help: aboutAttributes, first: "6" },
      { name: "modifier", label: "Modifier", help: `The difficulty, which is added to the attribute, as in −2. ${aboutLists}`, hint: "0" },
      { name: "against", label: "Opponent’s attribute", help: aboutAttributes, first: "5", applies: command === "d10 contest" },
      { name: "need", label: "Successes needed", help: `How many it takes to finish, or to win. ${aboutLists}`, hint: String(usual?.need), applies: lasts },
      {
        name: "rolls",
        label: "Rolls allowed",
        help: `The most rolls, or rounds, before time runs out. ${aboutLists}`,
        hint: String(usual?.rolls),
        applies: lasts,
      },
      {
        name: "criticals",
        label: "Chance of each critical",
        help: "The game’s text can be read in three ways.",
        choices: usually([
          ["stated", "0.5%, as stated"],
          ["confirmed", "1%, if confirmed"],
          ["natural", "10%, on the die alone"],
          ["all", "All three"],
          [own, "A chance of your own"],
        ]),
        wide: true,
      },
      { name: "rate", label: "That chance", help: "Up to 10%. It may be a list, such as 1%,2%.", first: "2%", applies: criticals === own },
      {
        name: "ties",
        label: "A tie",
        help: "Both sides reach their successes in the same round.",
        choices: usually([
          ["draw", "Is a draw"],
          ["play-on", "Is played on"],
        ]),
        applies: command === "d10 contest",
      },
    ],
    page,
  );
  const report = useReport(question.request({ criticals: question.values.rate ?? criticals, rate: undefined }));
  return (
    <Workbench
      title="The d10 system"
      intro="The rolls of a second game, Suspense, which has no Fate. Give two lists, such as Attribute 2..10 and Modifier -3..3, for a table of one against the other. S is a success and F a failure; CS and CF are critical ones."
      labels={question.labels}
      report={report}
      checkable
      foreign
    >
      <Fields question={question} faults={report.faults} />
    </Workbench>
  );
}
