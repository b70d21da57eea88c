import type { VNode } from "preact";
import { useReport, Workbench } from "../answer";
import { catalogue } from "../catalogue";
import type { Choice } from "../forms/control";
import { Fields, Question } from "../forms/question";
import type { PageProps } from "../state/context";

/** Choices whose first is the default, and so is left out of a request. */
const usually = ([first, ...rest]: Choice[]): Choice[] => [["", first?.[1] ?? ""], ...rest];

export function D10(page: PageProps): VNode {
  const { command = "d10 roll" } = page.fields;
  const usual = catalogue.d10[command];
  const lasts = command !== "d10 roll";
  const aboutAttributes = "From 0 to 10. A d10, read from 0 to 9, succeeds if it is below this. It may be a list, such as 4,6 or 2..8.";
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
      { name: "against", label: "Opponent’s attribute", help: aboutAttributes, first: "5", applies: command === "d10 contest" },
      { name: "need", label: "Successes needed", help: "How many it takes to finish, or to win.", hint: String(usual?.need), digits: true, applies: lasts },
      {
        name: "rolls",
        label: "Rolls allowed",
        help: "The most rolls, or rounds, before time runs out.",
        hint: String(usual?.rolls),
        digits: true,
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
        ]),
        wide: true,
      },
    ],
    page,
  );
  const report = useReport(question.request());
  return (
    <Workbench
      title="The d10 system"
      intro="The rolls of a second game, Suspense, which has no Fate. S is a success and F a failure; CS and CF are critical ones."
      labels={question.labels}
      report={report}
      checkable
      foreign
    >
      <Fields question={question} faults={report.faults} />
    </Workbench>
  );
}
