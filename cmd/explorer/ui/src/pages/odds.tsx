import type { VNode } from "preact";
import { Workbench } from "../answer";
import { groupOf } from "../catalogue";
import type { Fault } from "../engine/types";
import { looks } from "../forms/looks";
import { type Field, Fields, Question } from "../forms/question";
import { rulesField } from "../forms/shared";
import { SignAndBirthday } from "../forms/sign";
import { useReport } from "../report";
import { houseFiles, type PageProps } from "../state/context";
import { circumstances } from "./test-fields";

function questionOf(page: PageProps, faults: Fault[]): Question {
  const { skill = "Stealth", birthday = "", sunsign = birthday ? "" : "Tai" } = page.fields;
  const birth = (
    <SignAndBirthday
      key="birth"
      sunsign={sunsign}
      birthday={birthday}
      named
      faults={(name) => faults.filter(({ field }) => field === name)}
      set={page.setFields}
    />
  );
  const fields: Field[] = [
    { name: "skill", ...looks.skill, first: "Stealth" },
    { name: "ml", label: "Mastery Level (ML)", help: "How good they are at it: a d100 at or under this succeeds.", first: "70", digits: true },
    { name: "modifier", ...looks.modifier },
    { name: "against", ...looks.against, digits: true },
    { name: "aura", ...looks.aura, first: "12" },
    { name: "sunsign", label: "Sunsign", help: "", first: "Tai", drawn: birth, fixed: birthday.trim() ? "" : undefined },
    { name: "birthday", label: "Birthday", help: "", drawn: null },
    { ...rulesField(page, [], [], page.rules || "preview"), closed: false, wide: false },
    { name: "group", ...looks.group, fixed: groupOf(skill), folded: true },
    ...circumstances(page.fields),
    {
      name: "aural-shock",
      label: "In Aural Shock",
      help: "A character in Aural Shock cannot call on Fate.",
      choices: [
        ["", "No"],
        ["true", "Yes"],
      ],
      folded: true,
    },
  ];
  return new Question(fields, page);
}

export function Odds(page: PageProps): VNode {
  const report = useReport({ ...questionOf(page, []).request({ command: "odds" }), files: houseFiles(page.house, page.fields.rules ?? page.rules) });
  const question = questionOf(page, report.faults);
  return (
    <Workbench
      title="The odds of one test"
      intro="How likely it is to succeed, without a Fate Roll and with one."
      labels={question.labels}
      report={report}
      checkable
    >
      <Fields question={question} faults={report.faults} />
    </Workbench>
  );
}
