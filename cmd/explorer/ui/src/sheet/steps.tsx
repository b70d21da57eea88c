import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { alike, catalogue, fieldsOf } from "../catalogue";
import type { Example, Field } from "../engine/types";
import { Button, type Choice, Control, plainly } from "../forms/control";
import { Ticks } from "./bound";
import { Cards } from "./cards";
import { foeChoices, namesOf } from "./cast";
import { useEditing } from "./editing";
import { Entries, entriesAt } from "./entries";
import { type Drawn, Keys, Value } from "./keys";
import type { Plain } from "./nodes";
import type { Path, Sheet } from "./sheet";

const kindOf = (sheet: Sheet, path: Path): Example | undefined => catalogue.steps.find(({ name }) => sheet.has([...path, name]));

/** Names the foes or the allies at a path, as in "Guard ×4 and Wolf". */
export function fightersAt(sheet: Sheet, path: Path): string {
  const counted = entriesAt(sheet, path).map(({ name, path, bare }) => (bare || sheet.text(path) === "1" ? name : `${name} ×${sheet.text(path)}`));
  return new Intl.ListFormat("en-GB").format(counted);
}

function titleOf(sheet: Sheet, path: Path): string {
  const { name = "", title = "A step" } = kindOf(sheet, path) ?? {};
  const subject = sheet.text([...path, "label"]) || sheet.text([...path, name]) || fightersAt(sheet, [...path, name]);
  return [title, subject].filter(Boolean).join(": ");
}

function newStep(kind: string): Plain {
  const first = catalogue.steps.find(({ name }) => name === kind)?.text ?? "";
  const more: Record<string, Record<string, Plain>> = {
    test: { ml: "50" },
    fight: { fight: { [first]: "2" } },
    scene: { steps: [{ test: "Stealth", ml: "50" }] },
  };
  return { [kind]: first, ...more[kind] };
}

/** A list of steps, each of which may hold more. */
export function Steps({ path }: { path: Path }): VNode {
  const { sheet } = useEditing();
  const [kind, setKind] = useState("test");
  const adder = (add: (step: Plain) => void): VNode => (
    <div class="controls">
      <Control
        label="Add a step"
        help="Steps are played in order. A test or a fight can have steps of its own, for when it is won or lost."
        choices={catalogue.steps.map(({ name, title }) => [name, title])}
        value={kind}
        set={setKind}
        wide
      >
        <Button act={() => add(newStep(kind))}>Add</Button>
      </Control>
    </div>
  );
  return (
    <Cards path={path} title={(step) => titleOf(sheet, step)} adder={adder} movable>
      {(step) => <Step path={step} />}
    </Cards>
  );
}

export function Step({ path }: { path: Path }): VNode {
  const { sheet, cast, idle } = useEditing();
  const kind = kindOf(sheet, path)?.name ?? "test";
  const isGated = ["if", "chance", "else"].some((key) => sheet.has([...path, key]));
  const lists = fieldsOf(kind).filter(({ table }) => table === "step");
  const names = plainly(namesOf(cast, "characters"));
  const fighters = (label: string) => (path: Path, field: Field) => (
    <Entries path={path} field={field} adder={{ label, choices: foeChoices(cast) }} needed={field.key === kind} />
  );
  const drawn: Drawn = {
    [kind]: (path, field) => <Value path={path} field={{ ...field, example: "" }} />,
    ...Object.fromEntries(lists.map(({ key }) => [key, null])),
    fight: fighters("Add foes"),
    allies: fighters("Add allies"),
    who: (path, field) => <Takers path={path} field={field} isTest={kind === "test"} />,
    helped_by: (path, { label, help }) => <Ticks path={path} label={label} help={help} choices={[["everyone", "Everyone else"], ...names]} />,
    keep_back: (path, field) =>
      sheet.isMapping(path) ? <Entries path={path} field={field} adder={{ choices: names }} /> : <Value path={path} field={field} />,
  };
  return (
    <>
      <Keys path={path} table={kind} drawn={drawn} />
      {lists
        .filter(({ key }) => !idle.includes(key) && (key !== "else" || isGated))
        .map(({ key, label }) => (
          <div key={key} class="branch" data-branch={key}>
            <h3>{label}</h3>
            <Steps path={[...path, key]} />
          </div>
        ))}
    </>
  );
}

const ticked = "those ticked";

function Takers({ path, field: { label, help }, isTest }: { path: Path; field: Field; isTest: boolean }): VNode {
  const { sheet, cast, faults, idle, change } = useEditing();
  const names = namesOf(cast, "characters");
  const picks: Choice[] = [
    ["best", "Whoever is best"],
    ["random", "One, by lot"],
    ["injured", "The injured"],
    ["losers", "Those who lost"],
    ["winners", "Those who won"],
  ];
  const given = sheet.text(path);
  const byName = given !== "" && !["everyone", "all", ...picks.map(([word]) => word)].some((word) => alike(word, given ?? ""));
  const offered = picks.filter(([word]) => (isTest || word !== "best") && !idle.includes(`who:${word}`));
  return (
    <>
      <Control
        label={label}
        help={help}
        choices={[["", "Everyone"], [ticked, "Those ticked"], ...offered]}
        value={byName ? ticked : (given ?? "")}
        set={(value) => change((sheet) => sheet.setOrRemove(path, value === ticked ? (names[0] ?? "") : value))}
        faults={byName ? [] : sheet.faultsAt(path, faults)}
      />
      {byName && <Ticks path={path} label="Those taking part" help="With none ticked, it is everyone." choices={plainly(names)} />}
    </>
  );
}
