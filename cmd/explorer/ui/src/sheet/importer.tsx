import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { refusal } from "../engine/protocol";
import type { Reply } from "../engine/types";
import { Button, Control } from "../forms/control";
import type { Work } from "../state/work";
import { bringIn } from "./bring-in";
import type { Side } from "./cast";
import { useEditing } from "./editing";
import { isAsInAnExample } from "./fights";
import { FileButton, Opened, useOpening } from "./files";
import { type Path, Sheet } from "./sheet";

/** Only an example's party makes way by itself. */
export const hasExampleParty = ({ sheet }: Work): boolean => sheet !== undefined && isAsInAnExample(sheet, "characters");

/** Puts those whom a reply has into a work. It returns the reply, with what came of that. */
export function takeIn(work: Work, reply: Reply, replacing: boolean, fight?: Path): Reply {
  const other = new Sheet(reply.text ?? "");
  if (!work.sheet || !other.isReadable) return refusal("they cannot be put in this scenario as it is written; mend its text, or start from an example");
  let notes: string[] = [];
  const changed = work.change((sheet) => {
    notes = bringIn(sheet, other, replacing, fight);
  });
  return { reading: [...(changed ? notes : ["Nothing has changed: there is nobody new in that."]), ...(reply.reading ?? [])] };
}

/** One side's cards, on which files can be dropped, and the other ways to bring some in. */
export function Importing({ side, fight, children }: { side: Side; fight?: Path; children: ComponentChildren }): VNode {
  const { work } = useEditing();
  const isParty = side === "characters";
  const [chosen, setChosen] = useState<string>();
  const way = chosen ?? (hasExampleParty(work) ? "replace" : "add");
  const [cells, setCells] = useState("");
  const opening = useOpening(isParty ? "party" : "foes", (reply) => {
    setChosen(undefined);
    return takeIn(work, reply, way === "replace", fight);
  });
  const id = (name: string): string => (isParty ? name : `foe-${name}`);
  return (
    <section id={id("cards")} class="importing" aria-label={side} onDrop={(event) => opening.open([...(event.dataTransfer?.files ?? [])])}>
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
          Drop files here: a spreadsheet, actors from Foundry’s “Export Data”, or a whole module as a zip.{" "}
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
