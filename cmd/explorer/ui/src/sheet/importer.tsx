import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { refusal } from "../engine/protocol";
import type { Reply } from "../engine/types";
import { Button, Control } from "../forms/control";
import type { Work } from "../state/work";
import { namesOf, pathOf, type Side } from "./cast";
import { useEditing } from "./editing";
import { FileButton, Opened, useOpening } from "./files";
import { Sheet } from "./sheet";

/** Puts the characters and foes of another scenario's text in a work, each in the place of any of the same name. */
export function bringIn(work: Work, text: string, replacing: boolean): Reply | undefined {
  const other = new Sheet(text);
  if (!work.sheet || !other.isReadable) return refusal("they cannot be put in this scenario as it is written; mend its text, or start from an example");
  work.change((sheet) => {
    if (replacing && other.has(["characters"])) sheet.set(["characters"], []);
    for (const side of ["characters", "foes"] as const) {
      for (const [i, name] of namesOf(other, side).entries()) {
        sheet.adopt([side], Number(pathOf(sheet, side, name)?.at(-1) ?? sheet.items([side]).length), other, [side, i]);
      }
    }
  });
}

/** One side's cards, on which files can be dropped, and the other ways to bring some in. */
export function Importing({ side, children }: { side: Side; children: ComponentChildren }): VNode {
  const { work } = useEditing();
  const isParty = side === "characters";
  // Only an example's party makes way by itself.
  const [chosen, setChosen] = useState<string>();
  const way = chosen ?? (work.example ? "replace" : "add");
  const [cells, setCells] = useState("");
  const opening = useOpening(isParty ? "party" : "foes", ({ text = "" }) => {
    setChosen(undefined);
    return bringIn(work, text, isParty && way === "replace");
  });
  const id = (name: string): string => (isParty ? name : `foe-${name}`);
  return (
    <section id={id("cards")} aria-label={side} onDrop={(event) => opening.open([...(event.dataTransfer?.files ?? [])])}>
      {children}
      <details class="more">
        <summary>Bring in {side} from Foundry VTT or a spreadsheet</summary>
        {isParty && (
          <div class="controls">
            <Control
              label="The new characters"
              help="One who joins takes the place of any of the same name. Undo brings back whoever is replaced."
              choices={[
                ["replace", "Replace the party"],
                ["add", "Join the party"],
              ]}
              value={way}
              set={setChosen}
              wide
            />
          </div>
        )}
        <p class="drop">
          Drop files here: actors from Foundry’s “Export Data”, or a spreadsheet saved as CSV.{" "}
          <FileButton id={id("party-files")} opening={opening} multiple>
            Choose files
          </FileButton>
        </p>
        <label for={id("cells")}>Or paste cells, with the headings Name and {isParty ? "Aura" : "Weapon"}, and one for each skill</label>
        <textarea
          id={id("cells")}
          rows={3}
          wrap="off"
          placeholder={isParty ? "Name\tAura\tStealth\nKessa\t12\t70" : "Name\tWeapon\tMelee\nReeve\tSpear\t55"}
          value={cells}
          onInput={(event) => setCells(event.currentTarget.value)}
        />
        <div class="actions">
          <Button id={id("use-cells")} act={cells.trim() ? () => opening.open([new File([cells], "The pasted cells")]) : undefined}>
            Use these cells
          </Button>
        </div>
      </details>
      <Opened opening={opening} />
    </section>
  );
}
