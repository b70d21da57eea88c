import type { ComponentChildren, VNode } from "preact";
import type { Example } from "../engine/types";
import { Button, Control } from "../forms/control";
import { save } from "../save";
import type { Work } from "../state/work";
import { FileButton, Opened, useOpening } from "./files";
import { hasExampleParty, takeIn } from "./importer";

type Props = { work: Work; examples: Example[]; name: string; blank: string; takesParties?: boolean };

/** Starts a work afresh, or from an example or a file, and saves it. */
export function Toolbar({ work, examples, name, blank, takesParties }: Props): VNode {
  const opening = useOpening(takesParties ? "either" : "text", (reply, name) => {
    if (reply.imported) return takeIn(work, reply, hasExampleParty(work));
    work.replace({ name, text: reply.text?.replace(/\r\n?/g, "\n") ?? "" });
    return reply;
  });
  return (
    <>
      <Examples work={work} examples={examples} name={name} />
      <UndoAndRedo work={work}>
        <Button id="blank" act={() => work.replace({ name, text: blank })}>
          New
        </Button>
        <FileButton id="file" opening={opening}>
          Open a file
        </FileButton>
        <Button id="save" act={() => save(work.name, work.text)}>
          Save as a file
        </Button>
      </UndoAndRedo>
      <Opened opening={opening} />
    </>
  );
}

export function UndoAndRedo({ work, children }: { work: Work; children?: ComponentChildren }): VNode {
  return (
    <>
      <div class="actions">
        {children}
        <Button id="undo" act={work.undo}>
          Undo
        </Button>
        <Button id="redo" act={work.redo}>
          Redo
        </Button>
      </div>
      {!work.kept && <p class="problem">This browser will not keep your work. Save it as a file, or bookmark the page.</p>}
    </>
  );
}

export function Examples({ work, examples, name }: Pick<Props, "work" | "examples" | "name">): VNode {
  return (
    <div class="controls">
      <Control
        id="builtin"
        label="Start from an example"
        help="This replaces what is here. Undo brings it back."
        choices={[
          ...(work.example ? [] : [["", work.isSetUp ? "Your own" : "Choose…"] satisfies [string, string]]),
          ...examples.map(({ name, title }): [string, string] => [name, title]),
        ]}
        value={work.example?.name ?? ""}
        set={(chosen) => work.replace({ name, text: examples.find((example) => example.name === chosen)?.text ?? work.text })}
        wide
      />
    </div>
  );
}
