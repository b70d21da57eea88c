// The controls that several forms have, so that each is named and explained alike.
import { alike, catalogue, fieldOf } from "../catalogue";
import type { Field } from "../engine/types";
import type { Choice, Look } from "./control";

export const skillNames = Object.keys(catalogue.skills).sort();

export const editions: Choice[] = [
  ["published", "Published"],
  ["preview", "Preview"],
];

export const aboutRules =
  "Published is the finished game. Preview is the Fate Roll as it was first shown. Write your own on the House rules page. The choice holds on every page.";
export const aboutLists = "Write one number, several (8,12,16), a range (8..18), or a range in steps (30..90:10).";

/** The choices that are typed, since others will do too. */
const open = ["test", "needs"];

/** How a key's control looks. A menu's first choice leaves the key out, and stands for the default unless the value spells that out. */
export function lookOf(field: Field, idle: string[] = [], value = ""): Look {
  const { key, label, help, kind, range, hint, example } = field;
  const words: Choice[] | undefined =
    kind === "switch"
      ? [
          ["true", "Yes"],
          ["false", "No"],
        ]
      : field.choices?.map((choice) => [choice.word, choice.label]);
  if (!words || open.includes(key)) {
    return { label, help, hint: field.default ?? hint, suggestions: words?.map(([word]) => word), digits: kind === "whole" && (range?.Lowest ?? 0) >= 0 };
  }
  const offered = words.filter(([word]) => !idle.includes(`${key}:${word}`));
  const usual = offered.find(([word]) => word === field.default);
  if (example !== undefined || (usual && alike(usual[0], value))) return { label, help, choices: offered };
  const absent = usual?.[1] ?? hint?.replace(/^./, (first) => first.toUpperCase()) ?? "Not set";
  return { label, help, choices: [["", absent], ...offered.filter((choice) => choice !== usual)] };
}

/** The look of a key, for a question's field that means the same. */
export function like(key: string, table = "test", idle: string[] = []): Look {
  return lookOf(fieldOf(key, [table]) ?? { key, label: key, help: "" }, idle);
}

export const looks = {
  skill: like("test"),
  aura: like("aura", "character"),
  modifier: like("modifier"),
  against: { ...like("against"), digits: false },
  ties: like("ties"),
  goal: like("goal"),
  policy: like("policy", "character", ["policy:optimal"]),
  onCritical: like("on_critical", "character"),
  group: like("group"),
  sessions: like("sessions", "scenario"),
} satisfies Record<string, Look>;
