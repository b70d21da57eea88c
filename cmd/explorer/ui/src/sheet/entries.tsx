import type { VNode } from "preact";
import { alike } from "../catalogue";
import type { Field } from "../engine/types";
import { Control, type Look, Problems } from "../forms/control";
import { Adder, Bound, Remover } from "./bound";
import { useEditing } from "./editing";
import { Nested } from "./keys";
import type { Path, Sheet } from "./sheet";

/** A bare entry is a name alone, which stands for one of it. */
type Entry = { name: string; path: Path; bare?: boolean };

/** The entries of a mapping, or of a list of names and mappings. */
export function entriesAt(sheet: Sheet, path: Path): Entry[] {
  return (sheet.isList(path) ? sheet.items(path) : [path]).flatMap((part): Entry[] => {
    const name = sheet.text(part);
    return name ? [{ name, path: part, bare: true }] : sheet.keys(part).map((name) => ({ name, path: [...part, name] }));
  });
}

type Props = { path: Path; field: Field; adder?: Partial<Look>; first?: string; needed?: boolean };

/** A mapping of free names to numbers, such as skills or foes. One that is needed stays when it is emptied. */
export function Entries({ path, field, adder, first = "1", needed }: Props): VNode {
  const { sheet, faults, change } = useEditing();
  const { label, help, entries: shape } = field;
  const entries = entriesAt(sheet, path);
  function add(name: string): void {
    if (entries.some((entry) => alike(entry.name, name))) return;
    const value = shape?.kind ? first : { physical: "0" };
    change((sheet) => (sheet.isList(path) || sheet.text(path) ? sheet.append(path, { [name]: value }) : sheet.set([...path, name], value)));
  }
  function remove(entry: Entry): void {
    const holder = entry.path.slice(0, -1);
    const isAlone = !entry.bare && sheet.isList(path) && sheet.keys(holder).length === 1;
    change((sheet) => (needed && entries.length === 1 ? sheet.set(path, {}) : sheet.remove(isAlone ? holder : entry.path)));
  }
  function draw(entry: Entry): VNode {
    const look = { label: entry.name, help, digits: (shape?.range?.Lowest ?? -1) >= 0 };
    const remover = <Remover what={entry.name} act={() => remove(entry)} />;
    if (entry.bare) {
      return (
        <Control key={entry.name} {...look} value="1" set={(count) => change((sheet) => sheet.set(entry.path, { [entry.name]: count }))}>
          {remover}
        </Control>
      );
    }
    return shape?.table && sheet.isMapping(entry.path) ? (
      <div key={entry.name} class="whole">
        {entry.name} {remover}
        <Nested path={entry.path} table={shape.table} />
      </div>
    ) : (
      <Bound key={entry.name} path={entry.path} {...look} needed>
        {remover}
      </Bound>
    );
  }
  return (
    <div class="controls whole">
      {entries.length > 0 && <h3 class="whole">{label}</h3>}
      {entries.map(draw)}
      <Adder label={`${label}: add`} help={help} {...adder} add={add} />
      <Problems faults={sheet.faultsAt(path, faults)} />
    </div>
  );
}
