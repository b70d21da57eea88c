import type { VNode } from "preact";
import type { Example } from "../catalogue";
import { Button, Control } from "../forms/control";
import { save } from "../save";
import type { Work } from "../state/work";
import { FileButton, Opened, useOpening } from "./files";
import { takeParty } from "./importer";

type Props = { work: Work; examples: Example[]; name: string; takesParties?: boolean };

/** Starts a work from an example or a file, saves it, and undoes its replacement. */
export function Toolbar({ work, examples, name, takesParties }: Props): VNode {
  const opening = useOpening(takesParties ? "either" : "text", ({ text = "", isParty }, name) => {
    if (isParty) return takeParty(work, text, false);
    work.replace({ name, text: text.replace(/\r\n?/g, "\n") });
  });
  return (
    <>
      <div class="controls">
        <Control
          id="builtin"
          label="Start from an example"
          help="This replaces what is here. Undo brings it back."
          choices={[
            ...(work.example ? [] : [["", "Your own"] satisfies [string, string]]),
            ...examples.map(({ name, title }): [string, string] => [name, title]),
          ]}
          value={work.example?.name ?? ""}
          set={(chosen) => work.replace({ name, text: examples.find((example) => example.name === chosen)?.text ?? work.text })}
          wide
        />
      </div>
      <div class="actions">
        <FileButton id="file" opening={opening}>
          Open a file
        </FileButton>
        <Button id="save" act={() => save(work.name, work.text)}>
          Save as a file
        </Button>
        <Button id="undo" act={work.undo}>
          Undo
        </Button>
        <Button id="redo" act={work.redo}>
          Redo
        </Button>
      </div>
      {!work.kept && <p class="problem">This browser will not keep your work. Save it as a file, or bookmark the page.</p>}
      <Opened opening={opening} />
    </>
  );
}
