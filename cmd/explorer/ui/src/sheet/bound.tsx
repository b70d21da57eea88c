import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { alike } from "../catalogue";
import type { Fault } from "../engine/types";
import { Button, type Choice, Control, type Look } from "../forms/control";
import { useEditing } from "./editing";
import type { Path } from "./sheet";

type BoundProps = Look & { path: Path; needed?: boolean; children?: ComponentChildren };

/** A control for one key. Emptying it removes the key, unless that is needed. */
export function Bound({ path, needed, ...look }: BoundProps): VNode {
  const { sheet, faults, change } = useEditing();
  const value = sheet.text(path);
  if (value === undefined) return <Control {...look} choices={undefined} value="" hint="see the text" set={() => {}} disabled />;
  const set = (typed: string): void =>
    change((sheet) => (needed ? sheet.set(path, typed) : sheet.setOrRemove(path, typed)), look.choices ? undefined : String(path));
  return <Control {...look} value={value} set={set} faults={sheet.faultsAt(path, faults)} />;
}

let lastRemoval = Number.NEGATIVE_INFINITY;

/** A button that removes something. The second of a double tap, which would land on the next one, does nothing. */
export function Remover({ what, act, children = "×" }: { what: string; act: () => void; children?: string }): VNode {
  function clicked({ timeStamp, detail }: MouseEvent): void {
    if (detail > 0 && timeStamp - lastRemoval < 600) return;
    lastRemoval = timeStamp;
    act();
  }
  return (
    <button type="button" aria-label={`Remove ${what}`} onClick={clicked}>
      {children}
    </button>
  );
}

/** Takes the name of something to add: at once from a menu, or from a box by its button. */
export function Adder({ add, verb = "Add", first = "", ...look }: Look & { add: (name: string) => void; verb?: string; first?: string }): VNode {
  const [name, setName] = useState(first);
  if (look.choices) return <Control {...look} choices={[["", "Choose…"], ...look.choices]} value="" set={add} wide />;
  function submit(event: Event): void {
    event.preventDefault();
    add(name.trim());
    setName(first);
  }
  return (
    <form class="adder" onSubmit={submit}>
      <Control {...look} value={name} set={setName}>
        <button type="submit" disabled={name.trim() === ""}>
          {verb}
        </button>
      </Control>
    </form>
  );
}

type TicksProps = { path: Path; label: string; help: string; choices: Choice[]; usual?: string[]; faults?: Fault[] };

/** A list of words, as boxes to tick. One that is no longer a choice is shown too, to be unticked. */
export function Ticks({ path, label, help, choices, usual = [], faults: own = [] }: TicksProps): VNode {
  const { sheet, faults, change } = useEditing();
  const given = sheet.has(path) ? sheet.items(path).map((item) => sheet.text(item) ?? "") : usual;
  const isGiven = (word: string): boolean => given.some((one) => alike(one, word));
  const strays = given.filter((one) => !choices.some(([word]) => alike(one, word)));
  const hasNone = choices.some(([word]) => word === "none");
  function tick(word: string): void {
    const stays = (one: string): boolean => !alike(one, word) && (isGiven(word) || ![one, word].some((w) => ["none", "everyone"].includes(w)));
    const now = [...given.filter(stays), ...(isGiven(word) ? [] : [word])];
    if (now.length === 0 && hasNone && usual.length > 0) now.push("none");
    change((sheet) => (now.length > 0 ? sheet.set(path, now) : sheet.remove(path)));
  }
  const all = [...choices, ...strays.map((word): Choice => [word, word])];
  return <Control label={label} help={help} choices={all} ticked={isGiven} value="" set={tick} faults={[...own, ...sheet.faultsWithin(path, faults)]} wide />;
}

export function AddButton({ id, act, children }: { id?: string; act: () => void; children: string }): VNode {
  return (
    <div class="actions">
      <Button id={id} act={act}>
        {children}
      </Button>
    </div>
  );
}
