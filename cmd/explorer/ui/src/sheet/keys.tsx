// The form of any mapping, drawn from the format's own tables, so that no key is left out.
import { Fragment, type VNode } from "preact";
import { alike, fieldsOf } from "../catalogue";
import type { Field } from "../engine/types";
import { Button, Control, More, Problems } from "../forms/control";
import { lookOf } from "../forms/looks";
import { AddButton, Adder, Bound, Remover, Ticks } from "./bound";
import { Cards } from "./cards";
import { useEditing } from "./editing";
import { Entries, type EntriesProps } from "./entries";
import type { Plain } from "./nodes";
import type { Path } from "./sheet";

/** Keys that the caller draws itself, or with null leaves out. */
export type Drawn = Record<string, ((path: Path, field: Field) => VNode) | null>;

/** The main keys of a table, then the rest folded away. */
export function Keys({ path, table, drawn = {} }: { path: Path; table: string; drawn?: Drawn }): VNode {
  const { sheet, idle } = useEditing();
  const isGiven = ({ key }: Field): boolean => key !== "expect" && sheet.has([...path, key]);
  const shown = fieldsOf(table).filter(({ key }) => drawn[key] !== null && !idle.includes(key));
  const draw = (field: Field): VNode => (
    <Fragment key={field.key}>{drawn[field.key]?.([...path, field.key], field) ?? <Value path={[...path, field.key]} field={field} />}</Fragment>
  );
  const folded = shown.some(({ main }) => main) ? shown.filter(({ main }) => !main) : [];
  return (
    <>
      <div class="controls">{shown.filter((field) => !folded.includes(field)).map(draw)}</div>
      {folded.length > 0 && <More inUse={folded.some(isGiven)}>{folded.map(draw)}</More>}
    </>
  );
}

/** A new mapping of a table, which has just the keys that it needs. */
function firstOf(table: string): Plain {
  const needed = fieldsOf(table).flatMap(({ key, example, list }) => (example ? [[key, list ? example.replace(/[[\]]/g, "").split(", ") : example]] : []));
  const [first] = fieldsOf(table);
  return Object.fromEntries(needed.length > 0 || !first ? needed : [[first.key, first.default ?? first.hint ?? "0"]]);
}

type Props = { path: Path; field: Field };

/** The control or controls of one key, by its shape. */
export function Value({ path, field, drawn }: Props & { drawn?: Drawn }): VNode {
  const { sheet, idle, change } = useEditing();
  const { label, help, kind, table, entries, list } = field;
  const look = lookOf(field, idle, sheet.text(path));
  if (entries && (!kind || sheet.isMapping(path))) return <Named path={path} field={field} />;
  if (entries) {
    return (
      <Bound path={path} {...look} wide>
        <Button act={() => change((sheet) => sheet.set(path, {}))}>By name</Button>
      </Bound>
    );
  }
  if (list && kind === "word") {
    return <Ticks path={path} label={label} help={help} choices={(field.choices ?? []).map((c) => [c.word, c.label])} usual={field.default?.split("+")} />;
  }
  if (list && kind) return <Several path={path} field={field} />;
  if (table && kind) return <Either path={path} field={field} />;
  if (!table) return <Bound path={path} {...look} needed={field.example !== undefined} />;
  return (
    <More summary={label} inUse={sheet.has(path)}>
      <p class="hint whole">{help}</p>
      {list ? (
        <Cards path={path} title={(item) => wordsOf(sheet.plain(item))} adder={(add) => <AddButton act={() => add(firstOf(table))}>Add one</AddButton>}>
          {(item) => <Keys path={item} table={table} drawn={drawn} />}
        </Cards>
      ) : (
        <Nested path={path} table={table} />
      )}
    </More>
  );
}

const wordsOf = (value: Plain): string =>
  typeof value === "string"
    ? value.replaceAll("_", " ")
    : Object.entries(value)
        .map(([key, inner]) => `${Array.isArray(value) ? "" : wordsOf(key)} ${wordsOf(inner)}`.trim())
        .join(", ");

export function Nested(props: { path: Path; table: string; drawn?: Drawn }): VNode {
  return (
    <div class="branch whole">
      <Keys {...props} />
    </div>
  );
}

/** A mapping of free names, whose values may have keys of their own. */
export function Named(props: EntriesProps): VNode {
  return <Entries {...props} nested={(path, table) => <Nested path={path} table={table} />} />;
}

const own = "{}";

type EitherProps = Props & { forms?: [key: string, label: string, first: Plain][]; nested?: VNode; children?: VNode };

/** A key that takes a single value, or a mapping. Where there are several forms of mapping, each is known by a key of its own. */
export function Either({ path, field, forms, nested, children }: EitherProps): VNode {
  const { sheet, faults, idle, change } = useEditing();
  const table = field.table ?? "";
  const all = forms ?? [[own, "Your own…", firstOf(table)]];
  const isMapping = sheet.isMapping(path);
  const look = lookOf(field, idle, sheet.text(path));
  const value = isMapping ? (all.find(([key]) => sheet.has([...path, key]))?.[0] ?? own) : (sheet.text(path) ?? "");
  const set = (chosen: string): void =>
    change((sheet) => {
      const form = all.find(([key]) => key === chosen);
      if (form) sheet.set(path, form[2]);
      else sheet.setOrRemove(path, chosen);
    });
  return (
    <>
      {look.choices ? (
        <Control
          {...look}
          wide={Boolean(children)}
          choices={[...look.choices, ...all.map(([key, label]): [string, string] => [key, label])]}
          value={value}
          set={set}
          faults={sheet.faultsAt(path, faults)}
        >
          {children}
        </Control>
      ) : (
        !isMapping && (
          <Bound path={path} {...look} wide>
            <Button act={() => set(own)}>In detail</Button>
          </Bound>
        )
      )}
      {isMapping && (nested ?? <Nested path={path} table={table} />)}
    </>
  );
}

/** A list of single values, or of those and mappings. */
function Several({ path, field }: Props): VNode {
  const { sheet, faults, change } = useEditing();
  const { label, help, table, choices } = field;
  const menu = choices && [...choices.map((c): [string, string] => [c.word, c.label]), ...(table ? [[own, "Your own…"] satisfies [string, string]] : [])];
  const add = (value: string): void => change((sheet) => sheet.append(path, value === own && table ? firstOf(table) : value));
  return (
    <div class="controls whole">
      {sheet.items(path).map((item, i) => {
        const one = { ...field, label: `${label}, ${i + 1}`, list: false, example: "" };
        const remover = <Remover what={sheet.text(item) ?? one.label} act={() => change((sheet) => sheet.remove(item))} />;
        return table ? (
          <Either key={String(item)} path={item} field={one}>
            {remover}
          </Either>
        ) : (
          <Bound key={String(item)} path={item} label={one.label} help={help} needed>
            {remover}
          </Bound>
        );
      })}
      <Adder
        label={`${label}: add`}
        help={help}
        choices={menu?.filter(([word]) => !sheet.items(path).some((item) => alike(sheet.text(item) ?? "", word)))}
        add={add}
      />
      <Problems faults={sheet.faultsAt(path, faults)} />
    </div>
  );
}
