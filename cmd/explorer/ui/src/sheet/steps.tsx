import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { catalogue, fold } from "../catalogue";
import { Button, type Choice, Control, type Look, More } from "../forms/control";
import { Bound, Card, Cards, NamedNumbers, setOrRemove } from "./bound";
import { useEditing } from "./editing";
import { namesIn, ownFoes } from "./party";
import type { Path, Plain, Sheet } from "./sheet";
import { common, kinds } from "./step-kinds";

const kindOf = (sheet: Sheet, path: Path): string => Object.keys(kinds).find((key) => sheet.has([...path, key])) ?? "";

function titleOf(sheet: Sheet, path: Path): string {
  const key = kindOf(sheet, path);
  const subject = sheet.text([...path, "label"]) || sheet.text([...path, key]) || sheet.keys([...path, key]).join(", ");
  return [kinds[key]?.title ?? "A step", subject].filter(Boolean).join(": ");
}

function newStep(key: string): Plain {
  const extras: Record<string, Record<string, Plain>> = { test: { ml: "50" }, scene: { steps: [{ test: "Stealth", ml: "50" }] } };
  return { [key]: kinds[key]?.first ?? "", ...extras[key] };
}

/** A list of steps, each of which may hold more. */
export function Steps({ path }: { path: Path }): VNode {
  const { sheet, change } = useEditing();
  const [kind, setKind] = useState("test");
  const adder = (added: () => void): VNode => (
    <div class="controls">
      <Control
        label="Add a step"
        help="Steps are played in order. A test or a fight can have steps of its own, for when it is won or lost."
        choices={Object.entries(kinds).map(([key, { title }]) => [key, title])}
        value={kind}
        set={setKind}
        wide
      >
        <Button
          act={() => {
            change((sheet) => sheet.append(path, newStep(kind)));
            added();
          }}
        >
          Add
        </Button>
      </Control>
    </div>
  );
  return (
    <Cards adder={adder}>
      {sheet.items(path).map((step) => (
        <Card key={String(step)} path={step} title={titleOf(sheet, step)} movable>
          <Step path={step} />
        </Card>
      ))}
    </Cards>
  );
}

function Step({ path }: { path: Path }): VNode {
  const { sheet } = useEditing();
  const key = kindOf(sheet, path);
  const { own, main = {}, more = {}, hasTakers, branches = {} } = kinds[key] ?? {};
  const bind = (keys: Record<string, Look>): VNode[] => Object.entries(keys).map(([key, look]) => <Bound key={key} path={[...path, key]} {...look} />);
  const isGated = ["if", "chance", "else"].some((key) => sheet.has([...path, key]));
  const folded = { ...more, ...common };
  return (
    <>
      {key === "fight" && <Fought path={[...path, key]} />}
      <div class="controls">
        {own && <Bound path={[...path, key]} {...own} needed />}
        <Bound path={[...path, "label"]} label="Call it" help="A name for this step in the answer." />
        {hasTakers && <Takers path={[...path, "who"]} isTest={key === "test"} />}
        {bind(main)}
      </div>
      <More inUse={Object.keys(folded).some((key) => sheet.has([...path, key]))}>{bind(folded)}</More>
      {Object.entries({ ...branches, ...(isGated ? { else: "If it does not happen" } : {}) }).map(([key, title]) => (
        <div key={key} class="branch" data-branch={key}>
          <h3>{title}</h3>
          <Steps path={[...path, key]} />
        </div>
      ))}
    </>
  );
}

function Fought({ path }: { path: Path }): VNode {
  const { sheet, change } = useEditing();
  const only = sheet.text(path);
  if (only) {
    return (
      <div class="controls">
        <Bound path={path} label="The foe" help="A stock foe, or one of your own." needed wide>
          <Button act={() => change((sheet) => sheet.set(path, { [only]: "1" }))}>Several</Button>
        </Bound>
      </div>
    );
  }
  return (
    <NamedNumbers
      path={path}
      noun="foe"
      help={`One of your own, or a stock foe. ${catalogue.foes.map(({ title }) => title).join(". ")}.`}
      numberHelp="How many there are of this foe."
      suggestions={[...ownFoes(sheet), ...catalogue.foes.map(({ name }) => name)]}
      first="1"
    />
  );
}

const ticked = "those ticked";

function Takers({ path, isTest }: { path: Path; isTest: boolean }): VNode {
  const { sheet, faults, change } = useEditing();
  const names = namesIn(sheet);
  const given = sheet.items(path).map((item) => sheet.text(item) ?? "");
  const takes = (name: string): boolean => given.some((one) => fold(one) === fold(name));
  const byName = given.length > 1 || names.some(takes);
  const choices: Choice[] = [
    ["", "Everyone"],
    ...(isTest ? [["best", "Whoever is best"] satisfies Choice] : []),
    [ticked, "Those ticked"],
    ["injured", "The injured"],
    ["losers", "Those who lost"],
    ["winners", "Those who won"],
  ];
  function tick(name: string): void {
    const now = takes(name) ? given.filter((one) => fold(one) !== fold(name)) : [...given, name];
    change((sheet) => (now.length > 0 ? sheet.set(path, now) : sheet.remove(path)));
  }
  return (
    <Control
      label="Who"
      help="Who takes part. Those who lost or won are of the test that this step follows from."
      choices={choices}
      value={byName ? ticked : (given[0] ?? "")}
      set={(value) => change((sheet) => setOrRemove(sheet, path, value === ticked ? (names[0] ?? "") : value))}
      faults={sheet.faultsAt(path, faults)}
    >
      {byName && (
        <div class="ticks">
          {names.map((name) => (
            <label key={name}>
              <input type="checkbox" checked={takes(name)} onChange={() => tick(name)} /> {name}
            </label>
          ))}
        </div>
      )}
    </Control>
  );
}
