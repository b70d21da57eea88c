import type { VNode } from "preact";
import { Workbench } from "../answer";
import { catalogue } from "../catalogue";
import { type Choice, plainly } from "../forms/control";
import { aboutLists, looks } from "../forms/looks";
import { type Field, Fields, Question } from "../forms/question";
import { asWritten, bedField, rulesField } from "../forms/shared";
import { useReport } from "../report";
import { withPlaces } from "../sheet/places";
import { bedOf, houseFiles, houseRules, type PageProps, scenarioFile } from "../state/context";
import { metricChoices } from "./bounds";
import { useOutline } from "./outline";
import { circumstances } from "./test-fields";

const sideBySide: Choice[] = [
  ["preview,published", "Preview beside Published"],
  [`published,${houseRules}`, "Published beside my house rules"],
  [`preview,${houseRules}`, "Preview beside my house rules"],
];

export function Compare(page: PageProps): VNode {
  const { outline } = useOutline(page.scenario);
  const ofTest = !bedOf(page);
  const besideUsual = page.rules === houseRules ? `published,${houseRules}` : page.rules || "preview,published";
  const ofScenario: Field[] = [
    { name: "figure", label: "Show", help: "The figure in each cell.", choices: metricChoices(outline, true), closed: true, wide: true },
    { name: "points", label: "Fate Points", help: aboutLists, hint: "as written" },
    {
      name: "who",
      label: "Change only",
      help: "The others stay as they are written.",
      choices: [["", "Everyone"], ...plainly(outline?.characters ?? [])],
      closed: true,
    },
  ];
  const question = new Question(
    [
      bedField(page, "Of", "One test"),
      rulesField(page, ofTest ? [] : [asWritten], sideBySide, ofTest ? besideUsual : page.rules),
      {
        name: "metric",
        label: "Show",
        help: "The figure in each cell.",
        first: "gain",
        choices: catalogue.measures.map(({ name, title }) => [name, title]),
        applies: ofTest,
        wide: true,
      },
      { name: "aura", label: "Aura scores", help: aboutLists, hint: "e.g. 8..18:2" },
      { name: "ml", label: "Mastery Levels (ML)", help: `How good they are at the skill. ${aboutLists}`, hint: "e.g. 30..90:10", applies: ofTest },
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
        choices: [["", "Not set"], ["all", "The six mundane ones"], ...(looks.group.choices?.slice(1) ?? [])],
        applies: ofTest,
      },
      { name: "against", ...looks.against, help: `${looks.against.help} ${aboutLists}`, applies: ofTest },
      ...(ofTest ? [{ name: "modifier", ...looks.modifier, folded: true }, ...circumstances(page.fields)] : ofScenario),
    ],
    page,
  );
  const own = ofTest ? undefined : scenarioFile(page.scenario);
  const { metric, figure, rules } = question.values;
  const report = useReport({
    ...question.request({ command: "compare", scenario: own?.name, metric: metric ?? figure, bed: undefined, figure: undefined }),
    files: [...houseFiles(page.house, rules), ...(own ? [own] : [])],
  });
  return (
    <Workbench
      title="Whom Fate favours"
      intro="What Fate is worth in one test or in your scenario, by Aura, skill and sunsign. Leave the lists empty for an overview."
      labels={question.labels}
      report={{ ...report, faults: withPlaces(report.faults, own?.name ?? "", page.scenario.sheet) }}
      checkable={ofTest || outline?.adventure === false}
    >
      <Fields question={question} faults={report.faults} />
    </Workbench>
  );
}
