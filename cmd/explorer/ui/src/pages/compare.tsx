import type { VNode } from "preact";
import { useReport, Workbench } from "../answer";
import { catalogue } from "../catalogue";
import { plainly } from "../forms/control";
import { aboutLists, aboutRules, editions, looks, mine } from "../forms/looks";
import { Fields, Question } from "../forms/question";
import { houseFiles, houseRules, type PageProps } from "../state/context";
import { circumstances } from "./test-fields";

export function Compare(page: PageProps): VNode {
  const question = new Question(
    [
      {
        name: "rules",
        label: "Rules",
        help: aboutRules,
        first: "preview,published",
        choices: [
          ["preview,published", "Preview beside Published"],
          [`published,${houseRules}`, "Published beside my house rules"],
          [`preview,${houseRules}`, "Preview beside my house rules"],
          ...editions,
          mine,
        ],
        wide: true,
      },
      {
        name: "metric",
        label: "Show",
        help: "The figure in each cell.",
        first: "gain",
        choices: catalogue.measures.map(({ name, title }) => [name, title]),
        wide: true,
      },
      { name: "aura", label: "Aura scores", help: aboutLists, hint: "e.g. 8..18:2" },
      { name: "ml", label: "Mastery Levels (ML)", help: `How good they are at the skill. ${aboutLists}`, hint: "e.g. 30..90:10" },
      {
        name: "sunsign",
        label: "Sunsigns",
        help: "A sign adds to Fate Rolls on some groups of skills, and takes from others.",
        choices: [["", "Not set"], ["all", "All twelve"], ["cusps", "The cusps"], ...plainly(catalogue.sunsigns)],
      },
      {
        name: "group",
        label: "Skill groups",
        help: "The kind of skill that is tested.",
        choices: [["", "Not set"], ["all", "The six mundane ones"], ...plainly(catalogue.groups)],
      },
      { name: "against", ...looks.against, help: `${looks.against.help} ${aboutLists}` },
      { name: "modifier", ...looks.modifier, folded: true },
      ...circumstances(page.fields),
    ],
    page,
  );
  const report = useReport({ ...question.request({ command: "compare" }), files: houseFiles(page.house, page.fields.rules) });
  return (
    <Workbench
      title="Whom Fate favours"
      intro="What one Fate Roll is worth, by Aura, skill and sunsign. Leave the lists empty for an overview."
      labels={question.labels}
      report={report}
      checkable
    >
      <Fields question={question} faults={report.faults} />
    </Workbench>
  );
}
