import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { alike, catalogue, fieldsOf } from "../catalogue";
import type { Field } from "../engine/types";
import { Button, type Choice, Control, plainly } from "../forms/control";
import { Ticks } from "./bound";
import { Cards } from "./cards";
import { foeChoices, namesOf, ownersIn } from "./cast";
import { useEditing } from "./editing";
import { entriesAt, kindOf, titleOf } from "./fights";
import { type Drawn, Keys, Named, Value } from "./keys";
import type { Plain } from "./nodes";
import type { Path } from "./sheet";

function newStep(kind: string): Plain {
  const first = catalogue.steps.find(({ name }) => name === kind)?.text ?? "";
  const more: Record<string, Record<string, Plain>> = {
    test: { ml: "50" },
    fight: { fight: { [first]: "2" } },
    one_of: {
      one_of: [
        { test: "Stealth", ml: "50" },
        { test: "Awareness", ml: "50" },
      ],
    },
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
  const { sheet, idle } = useEditing();
  const kind = kindOf(sheet, path)?.name ?? "test";
  const isGated = ["if", "chance", "else"].some((key) => sheet.has([...path, key]));
  const lists = fieldsOf(kind).filter(({ table }) => table === "step");
  const names = plainly(namesOf(sheet, "characters"));
  const groups = [path, ...sheet.items([...path, "later"])].flatMap((holder) => [
    [...holder, "fight"],
    [...holder, "allies"],
  ]);
  const owners = ownersIn(
    sheet,
    groups.flatMap((group) => entriesAt(sheet, group).map(({ name }) => name)),
  );
  const fighters = (label: string) => (path: Path, field: Field) => (
    <Named path={path} field={field} adder={{ label, choices: foeChoices(sheet) }} needed={label === "Add foes"} />
  );
  const later: Drawn = {
    fight: fighters("Add later foes"),
    allies: fighters("Add later allies"),
    orders: (path, field) => <Named path={path} field={field} adder={{ label: "New orders for", choices: owners }} first="escape" />,
  };
  const drawn: Drawn = {
    [kind]: (path, field) => <Value path={path} field={{ ...field, example: "" }} />,
    ...Object.fromEntries(lists.map(({ key }) => [key, null])),
    fight: fighters("Add foes"),
    allies: fighters("Add allies"),
    with: (path, field) => (
      <Named path={path} field={field} adder={{ label: "Orders or gear, in this fight only, for", choices: owners }} first={{ orders: "fight" }} />
    ),
    later: (path, field) => <Value path={path} field={field} drawn={later} />,
    ...(path.at(-2) === "one_of" || sheet.has([...path, "weight"]) ? {} : { weight: null }),
    who: (path, field) => <Takers path={path} field={field} isTest={kind === "test"} />,
    helped_by: (path, { label, help }) => <Ticks path={path} label={label} help={help} choices={[["everyone", "Everyone else"], ...names]} />,
    keep_back: (path, field) => (sheet.isMapping(path) ? <Named path={path} field={field} adder={{ choices: names }} /> : <Value path={path} field={field} />),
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
  const { sheet, faults, idle, change } = useEditing();
  const names = namesOf(sheet, "characters");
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
        faults={byName ? [] : sheet.faultsWithin(path, faults)}
      />
      {byName && <Ticks path={path} label="Those taking part" help="With none ticked, it is everyone." choices={plainly(names)} />}
    </>
  );
}
