import { fieldOf } from "../catalogue";
import type { Fault } from "../engine/types";
import type { Placed } from "../report";
import { kindOf, titleOf } from "./fights";
import type { Path, Sheet } from "./sheet";

/** Says where a path leads, as the form shows it: whose card, and which control. */
function wordsFor(sheet: Sheet, path: Path, top: string): string {
  let table = top;
  let card = "";
  let control = "";
  for (const [depth, step] of path.entries()) {
    const here = path.slice(0, depth + 1);
    const field = typeof step === "string" ? fieldOf(step, [table]) : undefined;
    if (typeof step === "string") control = field?.label ?? step;
    table = typeof step === "string" ? (field?.table ?? field?.entries?.table ?? table) : table;
    if (sheet.isMapping(here) && ["step", "character", "foe"].includes(table) && (typeof step === "number" || field?.table)) {
      card = table === "step" ? titleOf(sheet, here) : (sheet.text([...here, "name"]) ?? "");
      table = table === "step" ? (kindOf(sheet, here)?.name ?? "test") : table;
      control = "";
    }
  }
  return [card, control].filter(Boolean).join(" › ");
}

/** Gives the faults that are in a file their places. `top` is the table of its top level. */
export function withPlaces(faults: Fault[], file: string, sheet: Sheet | undefined, top = "scenario"): Placed[] {
  return faults.map((fault) => {
    const path = fault.file === file ? sheet?.pathOf(fault) : undefined;
    return sheet && path ? { ...fault, place: wordsFor(sheet, path, top) } : fault;
  });
}
