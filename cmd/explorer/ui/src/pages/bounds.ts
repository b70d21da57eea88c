// Targets, as percentages in boxes of their own.
import { catalogue } from "../catalogue";
import { faultOf } from "../engine/protocol";
import type { Outline } from "../engine/types";
import type { Choice } from "../forms/control";
import type { Placed } from "../report";
import type { Values } from "../state/address";

/** For each box, the start of the target that its percentage ends. */
export type Bounds = Record<string, string>;

const isWhole = (typed: string): boolean => /[<>≤≥]/.test(typed);

/** A box may also hold a whole target, as the commands take one. */
export function targetsOf(bounds: Bounds, values: Values): string[] {
  return Object.entries(bounds).flatMap(([box, start]) => {
    const typed = values[box]?.trim();
    if (!typed) return [];
    return [isWhole(typed) ? typed : start + typed.replace(/[ %]*$/, "%")];
  });
}

/** Moves a fault in a target to the box that caused it. */
export function placed(fault: Placed, bounds: Bounds, values: Values): Placed {
  const isPercentage = (typed: string): boolean => /^\+?(100([.,]0*)?|0*\d{0,2}([.,]\d+)?) ?%?$/.test(typed.trim());
  const mayPass100 = (box: string): boolean => Boolean(bounds[box]?.startsWith("strength") && /^\d+%?$/.test(values[box]?.trim() ?? ""));
  const box = Object.keys(bounds).find((box) => !isPercentage(values[box] ?? "") && !mayPass100(box) && !isWhole(values[box] ?? ""));
  return fault.field === "target" && box ? faultOf("this is not a percentage; write a number from 0 to 100", box) : fault;
}

export const aboutPercentages = "It is a percentage: 10 means 10%, and 0.1 means 0.1%.";

/** The figures by which a scenario can be judged. The first choice is the command's own. */
export function metricChoices(outline: Outline | undefined, ofFate = false): Choice[] {
  const ofAdventure = [...(ofFate ? ["goal_gain"] : []), "goal", ...(outline?.wounds ? ["goal_alive", "anyone_died", ...(ofFate ? ["lives_saved"] : [])] : [])];
  const names = outline?.adventure ? ofAdventure : ["gain", "score", "ran_dry"];
  return [["", "What suits the scenario"], ...catalogue.metrics.filter(({ name }) => names.includes(name)).map(({ name, title }): Choice => [name, title])];
}
