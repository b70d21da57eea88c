import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { alike } from "../catalogue";
import { Problems } from "../forms/control";
import { Remover } from "./bound";
import { useEditing } from "./editing";
import type { Plain } from "./nodes";
import type { Path } from "./sheet";

type Known = { id: number; content: string };

let serial = 0;

type Identities = { ids: number[]; swap: (i: number, j: number) => void; remove: (i: number) => void };

/** Tells a list's items apart. It is told of a move or a removal. After any other edit, it knows the unchanged by their content, and the rest by their order. */
function useIdentities(contents: string[]): Identities {
  const known = useRef<Known[]>([]);
  const [, setMoves] = useState(0);
  const left = [...known.current];
  const take = (at: number): Known | undefined => (at < 0 ? undefined : left.splice(at, 1)[0]);
  const isInPlace = (i: number): boolean => contents.length === known.current.length && known.current[i]?.content === contents[i];
  const unmoved = contents.map((_, i) => (isInPlace(i) ? take(left.findIndex(({ id }) => id === known.current[i]?.id)) : undefined));
  const unchanged = contents.map((content, i) => unmoved[i] ?? take(left.findIndex((old) => old.content === content)));
  known.current = contents.map((content, i) => ({ id: (unchanged[i] ?? take(0))?.id ?? ++serial, content }));
  function swap(i: number, j: number): void {
    known.current = known.current.map((item, at, all) => all[at === i ? j : at === j ? i : at] ?? item);
    setMoves((count) => count + 1); // Two that are alike change places, though the text stays the same.
  }
  return { ids: known.current.map(({ id }) => id), swap, remove: (i) => known.current.splice(i, 1) };
}

type CardsProps = {
  path: Path;
  title: (item: Path, i: number) => string;
  movable?: boolean;
  adder: (add: (item: Plain) => void) => VNode;
  children: (item: Path) => ComponentChildren;
};

/** A card for each item of a list, then the means to add one. A card that is added opens, and takes the focus. */
export function Cards({ path, title, movable, adder, children }: CardsProps): VNode {
  const { sheet, change } = useEditing();
  const items = sheet.items(path);
  const identities = useIdentities(items.map((item) => JSON.stringify(sheet.plain(item))));
  const box = useRef<HTMLDivElement>(null);
  const [additions, setAdditions] = useState(0);
  useLayoutEffect(() => {
    const card = additions > 0 ? box.current?.querySelector<HTMLDetailsElement>(":scope > .card:last-of-type") : null;
    if (card) card.open = true;
    card?.querySelector("summary")?.focus();
  }, [additions]);
  function add(item: Plain): void {
    change((sheet) => sheet.append(path, item));
    setAdditions(additions + 1);
  }
  return (
    <div ref={box} class="whole">
      {items.map((item, i) => (
        <Card key={identities.ids[i]} path={item} title={title(item, i)} movable={movable} identities={identities}>
          {() => children(item)}
        </Card>
      ))}
      {adder(add)}
    </div>
  );
}

type CardProps = { path: Path; title: string; movable?: boolean; identities: Identities; children: () => ComponentChildren };

/** An item of a list, folded to its title. It opens by itself when it is at fault. */
function Card({ path, title, movable, identities, children }: CardProps): VNode {
  const { sheet, faults, change } = useEditing();
  const [open, setOpen] = useState(false);
  const own = [...new Set([...faults.filter(({ who }) => who && alike(who, title)), ...sheet.faultsAt(path, faults)])];
  const faulty = own.length > 0 || sheet.faultsWithin(path, faults).length > 0;
  useEffect(() => {
    if (faulty) setOpen(true);
  }, [faulty]);

  // After a move the button is where it was on the screen, to be pressed again.
  const pressed = useRef<{ button: HTMLElement; top: number } | undefined>(undefined);
  useLayoutEffect(() => {
    if (!pressed.current) return;
    const { button, top } = pressed.current;
    button.focus({ preventScroll: true });
    scrollBy(0, button.getBoundingClientRect().top - top);
    pressed.current = undefined;
  });
  const list = path.slice(0, -1);
  const at = Number(path.at(-1));
  function mover(words: string, to: number): VNode {
    function move({ currentTarget: button }: { currentTarget: HTMLElement }): void {
      pressed.current = { button, top: button.getBoundingClientRect().top };
      identities.swap(at, to);
      change((sheet) => sheet.swap(list, at, to));
    }
    return (
      <button type="button" disabled={to < 0 || to >= sheet.items(list).length} onClick={move}>
        {words}
      </button>
    );
  }
  function remove(): void {
    identities.remove(at);
    change((sheet) => sheet.remove(path));
  }
  return (
    <details class={`card${faulty ? " faulty" : ""}`} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && (
        <>
          <Problems faults={own} />
          {sheet.isMapping(path) ? children() : <p class="hint">This one can be changed only in the text.</p>}
          <div class="actions">
            {movable && mover("Move up", at - 1)}
            {movable && mover("Move down", at + 1)}
            <Remover what={title} act={remove}>
              Remove
            </Remover>
          </div>
        </>
      )}
    </details>
  );
}
