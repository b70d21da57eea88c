import { Fragment, type VNode } from "preact";
import { alike } from "../catalogue";
import type { Field } from "../engine/types";
import { Control, type Look, Problems } from "../forms/control";
import { lookOf } from "../forms/looks";
import { AddButton, Adder, Bound, Remover } from "./bound";
import { useEditing } from "./editing";
import { addEntry, type Entry, entriesAt } from "./fights";
import type { Plain } from "./nodes";
import type { Path } from "./sheet";

export type EntriesProps = {
  path: Path;
  field: Field;
  adder?: Partial<Look>;
  /** The value of a new entry. */
  first?: Plain;
  /** One that is needed stays when it is emptied. */
  needed?: boolean;
};

/** A mapping of free names, such as skills or foes. `nested` draws a value that is a mapping itself. */
export function Entries({ path, field, adder, first, needed, nested }: EntriesProps & { nested: (path: Path, table: string) => VNode }): VNode {
  const { sheet, faults, change } = useEditing();
  const { label, help, entries: shape } = field;
  const entries = entriesAt(sheet, path);
  const isNew = (name: string): boolean => !entries.some((entry) => alike(entry.name, name));
  function add(name: string): void {
    if (isNew(name)) change((sheet) => addEntry(sheet, path, name, first ?? (shape?.kind ? "1" : { physical: "0" })));
  }
  function rename({ path, bare }: Entry, name: string): void {
    if (isNew(name)) change((sheet) => (bare ? sheet.set(path, name) : sheet.renameKey(path, name)));
  }
  function remove(entry: Entry): void {
    const holder = entry.path.slice(0, -1);
    const isAlone = !entry.bare && sheet.isList(path) && sheet.keys(holder).length === 1;
    change((sheet) => (needed && entries.length === 1 ? sheet.set(path, {}) : sheet.remove(isAlone ? holder : entry.path)));
  }
  function control(entry: Entry): VNode {
    const look = { ...lookOf({ ...shape, key: "", label: entry.name, help, example: "" }), hint: undefined, wide: isMisnamed(entry) };
    const remover = <Remover what={entry.name} act={() => remove(entry)} />;
    if (entry.bare) {
      const set = (count: string): void => void change((sheet) => sheet.set(entry.path, { [entry.name]: count }));
      return (
        <Control {...look} value="1" set={set} faults={sheet.faultsAt(entry.path, faults)}>
          {remover}
        </Control>
      );
    }
    return shape?.table && sheet.isMapping(entry.path) ? (
      <div class="whole">
        {entry.name} {remover}
        <Problems faults={sheet.faultsAt(entry.path, faults)} />
        {nested(entry.path, shape.table)}
      </div>
    ) : (
      <Bound path={entry.path} {...look} needed>
        {remover}
      </Bound>
    );
  }
  const isMisnamed = (entry: Entry): boolean => sheet.faultsAt(entry.path, faults).some(({ code }) => code.startsWith("unknown"));
  return (
    <div class="controls whole">
      {entries.length > 0 && <h3 class="whole">{label}</h3>}
      {entries.map((entry) => (
        <Fragment key={entry.name}>
          {control(entry)}
          {isMisnamed(entry) && (
            <Adder help={help} {...adder} label={`Rename ${entry.name}`} verb="Rename" first={entry.name} add={(name) => rename(entry, name)} />
          )}
          {isMisnamed(entry) && shape?.table === "mastery" && (
            <AddButton act={() => change((sheet) => sheet.set(entry.path, { ml: sheet.text(entry.path) ?? "", group: "craft" }))}>
              It is a skill of my own
            </AddButton>
          )}
        </Fragment>
      ))}
      <Adder label={`${label}: add`} help={help} {...adder} add={add} />
      {!sheet.text(path) && <Problems faults={sheet.faultsAt(path, faults)} />}
    </div>
  );
}
