import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../engine/protocol";
import { Button, Control, type Look, Problems } from "../forms/control";
import { useEditing } from "./editing";
import type { Path, Sheet } from "./sheet";

/** Sets a key, or removes it for "". */
export function setOrRemove(sheet: Sheet, path: Path, value: string): void {
  if (value === "") sheet.remove(path);
  else sheet.set(path, value);
}

type BoundProps = Look & { path: Path; needed?: boolean; children?: ComponentChildren };

/** A control for one key. Emptying it removes the key, unless that is needed. */
export function Bound({ path, needed, ...look }: BoundProps): VNode {
  const { sheet, faults, change } = useEditing();
  const value = sheet.text(path);
  if (value === undefined) return <Control {...look} choices={undefined} value="" hint="see the text" set={() => {}} disabled />;
  const set = (typed: string): void => change((sheet) => (needed ? sheet.set(path, typed) : setOrRemove(sheet, path, typed)));
  return <Control {...look} value={value} set={set} faults={sheet.faultsAt(path, faults)} />;
}

type CardProps = { path: Path; title: string; movable?: boolean; faults?: Fault[]; children: ComponentChildren };

/** An item of a list, folded to its title. It opens by itself when it is new, or at fault. */
export function Card({ path, title, movable, faults: own = [], children }: CardProps): VNode {
  const { sheet, faults, change } = useEditing();
  const [open, setOpen] = useState(false);
  const details = useRef<HTMLDetailsElement>(null);
  const faulty = own.length > 0 || sheet.hasFaultWithin(path, faults);
  useEffect(() => {
    if (faulty) setOpen(true);
  }, [faulty]);

  const list = path.slice(0, -1);
  const at = Number(path.at(-1));
  const move = (to: number): (() => void) | undefined =>
    to >= 0 && to < sheet.items(list).length ? () => change((sheet) => sheet.swap(list, at, to)) : undefined;
  return (
    <details ref={details} class={`card${faulty ? " faulty" : ""}`} open={open} onToggle={() => setOpen(Boolean(details.current?.open))}>
      <summary>{title}</summary>
      {open && (
        <>
          <Problems faults={[...own, ...sheet.faultsAt(path, faults)]} />
          {sheet.isMapping(path) ? children : <p class="hint">This one can be changed only in the text.</p>}
          <div class="actions">
            {movable && <Button act={move(at - 1)}>Move up</Button>}
            {movable && <Button act={move(at + 1)}>Move down</Button>}
            <Button label={`Remove ${title}`} act={() => change((sheet) => sheet.remove(path), true)}>
              Remove
            </Button>
          </div>
        </>
      )}
    </details>
  );
}

/** A list's cards, then the means to add one. A card that is added opens, and takes the focus. */
export function Cards({ children, adder }: { children: ComponentChildren; adder: (added: () => void) => VNode }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [additions, setAdditions] = useState(0);
  useEffect(() => {
    const summary = additions > 0 ? box.current?.querySelector<HTMLElement>(":scope > .card:last-of-type > summary") : null;
    summary?.click();
    summary?.focus();
  }, [additions]);
  return (
    <div ref={box}>
      {children}
      {adder(() => setAdditions(additions + 1))}
    </div>
  );
}

type NumbersProps = { path: Path; noun: string; help: string; numberHelp: string; suggestions: string[]; first: string };

/** A mapping of names to numbers, such as skills. */
export function NamedNumbers({ path, noun, help, numberHelp, suggestions, first }: NumbersProps): VNode {
  const { sheet, change } = useEditing();
  const [name, setName] = useState("");
  if (sheet.text(path) !== "" && !sheet.isMapping(path)) return <p class="hint">This {noun} list can be changed only in the text.</p>;
  function add(event: Event): void {
    event.preventDefault();
    change((sheet) => sheet.has([...path, name]) || sheet.set([...path, name.trim()], first));
    setName("");
  }
  return (
    <div class="controls">
      {sheet.keys(path).map((key) => (
        <Bound key={key} path={sheet.isMapping([...path, key]) ? [...path, key, "ml"] : [...path, key]} label={key} help={numberHelp} needed digits>
          <Button label={`Remove ${key}`} act={() => change((sheet) => sheet.remove([...path, key]), true)}>
            ×
          </Button>
        </Bound>
      ))}
      <form class="adder" onSubmit={add}>
        <Control label={`Add a ${noun}`} help={help} suggestions={suggestions} value={name} set={setName}>
          <button type="submit" disabled={name.trim() === ""}>
            Add
          </button>
        </Control>
      </form>
    </div>
  );
}
