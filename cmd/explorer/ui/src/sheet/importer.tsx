import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Reply, refusal } from "../engine/protocol";
import { Button, Control } from "../forms/control";
import type { Work } from "../state/work";
import { FileButton, Opened, useOpening } from "./files";
import { Sheet } from "./sheet";

/** Puts the characters of another scenario's text in a work. It returns a refusal if it cannot. */
export function takeParty(work: Work, text: string, adding: boolean): Reply | undefined {
  const [sheet, other] = [new Sheet(work.text), new Sheet(text)];
  try {
    if (!adding) sheet.set(["characters"], []);
    sheet.appendFrom(other, ["characters"]);
    work.replace({ name: work.name, text: String(sheet) });
  } catch {
    return refusal("the characters cannot be put in this scenario as it is written; mend its text, or start from an example");
  }
}

export function Importer({ work }: { work: Work }): VNode {
  const [adding, setAdding] = useState("");
  const [cells, setCells] = useState("");
  const opening = useOpening("party", ({ text = "" }) => takeParty(work, text, adding !== ""));
  return (
    <details class="more importer" onDrop={(event) => opening.open([...(event.dataTransfer?.files ?? [])])}>
      <summary>Bring in characters from Foundry VTT or a spreadsheet</summary>
      <div class="controls">
        <Control
          label="The new characters"
          help="Undo brings back any whom they replace."
          choices={[
            ["", "Replace the party"],
            ["add", "Join the party"],
          ]}
          value={adding}
          set={setAdding}
          wide
        />
      </div>
      <p class="drop">
        Drop files here: actors from Foundry’s “Export Data”, or a spreadsheet saved as CSV.{" "}
        <FileButton id="party-files" opening={opening} multiple>
          Choose files
        </FileButton>
      </p>
      <label for="cells">Or paste cells, with the headings Name and Aura, and one for each skill</label>
      <textarea
        id="cells"
        rows={3}
        wrap="off"
        placeholder={"Name\tAura\tStealth\nKessa\t12\t70"}
        value={cells}
        onInput={(event) => setCells(event.currentTarget.value)}
      />
      <div class="actions">
        <Button id="use-cells" act={cells.trim() ? () => opening.open([new File([cells], "The pasted cells")]) : undefined}>
          Use these cells
        </Button>
      </div>
      <Opened opening={opening} />
    </details>
  );
}
