import type { VNode } from "preact";
import { type Choice, Control, type Look, More } from "../forms/control";
import { editions } from "../forms/looks";
import { Bound, setOrRemove } from "./bound";
import { useEditing } from "./editing";
import type { Path, Plain, Sheet } from "./sheet";
import { Sliders } from "./values";

const unchanged: Choice = ["", "As in the base"];
const onOrOff: Choice[] = [unchanged, ["true", "Yes"], ["false", "No"]];

/** A setting that is a word, or one of some mappings, each known by a key of its own. */
function Shaped({ path, shapes, ...look }: Look & { path: Path; shapes: Record<string, Plain> }): VNode {
  const { sheet, faults, change } = useEditing();
  const set = (value: string): void =>
    change((sheet) => (shapes[value] ? sheet.set(path, shapes[value]) : setOrRemove(sheet, path, value)), sheet.isMapping(path));
  const value = sheet.text(path) ?? Object.keys(shapes).find((key) => sheet.has([...path, key])) ?? "see the text";
  return <Control {...look} value={value} set={set} faults={sheet.faultsAt(path, faults)} />;
}

const effects: Choice[] = [
  ["0", "Does nothing"],
  ["1", "Raises one level"],
  ["2", "Raises two levels"],
  ["-1", "Lowers one level"],
  ["reroll", "Rerolls the test"],
];

function setEffect(sheet: Sheet, path: Path, effect: string): void {
  const [key, other] = effect === "reroll" ? ["reroll", "raise"] : ["raise", "reroll"];
  if (effect === "") {
    sheet.remove(path);
  } else {
    sheet.set([...path, key], effect === "reroll" ? "true" : effect);
    sheet.remove([...path, other]);
  }
}

function Row({ path, label, blank = unchanged }: { path: Path; label: string; blank?: Choice }): VNode {
  const { sheet, faults, change } = useEditing();
  const given = sheet.has(path);
  const effect = /^(true|yes|on)$/i.test(sheet.text([...path, "reroll"]) ?? "") ? "reroll" : sheet.text([...path, "raise"]) || "0";
  return (
    <div class="controls">
      <Control
        label={label}
        help="What this result of the Fate Roll does to the test. A reroll keeps the better of the two levels."
        choices={[blank, ...effects]}
        value={given ? effect : ""}
        set={(effect) => change((sheet) => setEffect(sheet, path, effect))}
        faults={["raise", "reroll"].flatMap((key) => sheet.faultsAt([...path, key], faults))}
        wide
      />
      {given && <Bound path={[...path, "cost"]} label="Points it costs" help="From 0 to 3." hint="0" digits />}
    </div>
  );
}

/** The form of a house-rules file. */
export function HouseRules(): VNode {
  const { sheet } = useEditing();
  const at = (...path: Path): Path => (sheet.has(["rules"]) ? ["rules", ...path] : path);
  const number = (look: Look, ...path: Path): VNode | false =>
    sheet.isMapping(at(...path.slice(0, -1))) && <Bound path={at(...path)} {...look} needed={sheet.has(at(...path))} />;
  const recovers = (key: string): boolean => sheet.has(at("recovery", key));
  return (
    <>
      <div class="controls">
        <Bound path={at("name")} label="Name" help="What the answers call these rules." />
        <Bound
          path={at("base")}
          label="Base"
          help="Whatever you do not change comes from these rules, or from Preview if they are not set."
          choices={[["", "Not set"], ...editions]}
        />
      </div>
      <Sliders />
      <h2>The Fate Roll</h2>
      <div class="controls">
        <Shaped
          path={at("fate_ml")}
          label="Its chance"
          help="The Fate ML, before sunsigns. Preview is Aura × 5, and Published is 25 + 5 for every 2 Aura."
          choices={[unchanged, ...editions, ["per_aura", "A formula of your own"], ["automatic", "It always succeeds"]]}
          shapes={{ per_aura: { base: "40", per_aura: "1" } }}
          wide
        />
        {number({ label: "Starts at", help: "The Fate ML before Aura is counted." }, "fate_ml", "base")}
        {number({ label: "Plus, for each Aura", help: "It may be a fraction. The sum is rounded down." }, "fate_ml", "per_aura")}
      </div>
      <Row path={at("fate_roll", "CF")} label="A critical failure (CF)" />
      <Row path={at("fate_roll", "F")} label="A failure (F)" />
      <Row path={at("fate_roll", "S")} label="A success (S)" />
      <Row path={at("fate_roll", "CS", 0)} label="A critical success (CS)" />
      {sheet.has(at("fate_roll", "CS")) && <Row path={at("fate_roll", "CS", 1)} label="Or, if the player prefers" blank={["", "There is no choice"]} />}
      <h2>Fate Points</h2>
      <div class="controls">
        <Bound
          path={sheet.isMapping(at("starting_points")) ? at("starting_points", "base") : at("starting_points")}
          label="To start with"
          help="For characters who have no number of their own."
          hint="5"
          digits
        />
        <Shaped
          path={at("recovery")}
          label="After a game session"
          help="The published d10 adds a point if it rolls above the points held."
          choices={[
            unchanged,
            ["none", "None return"],
            ["d10", "The published d10"],
            ["refill", "All return"],
            ["add", "Some are added"],
            ["die", "Another die"],
          ]}
          shapes={{ add: { add: "1" }, die: { die: "6" } }}
        />
        {recovers("add") && number({ label: "Points added", help: "Never past 5, unless the text says otherwise.", digits: true }, "recovery", "add")}
        {recovers("die") && number({ label: "Sides of the die", help: "A roll above the points held adds one.", digits: true }, "recovery", "die")}
        {sheet.isMapping(at("recovery")) && (
          <Bound path={at("recovery", "every")} label="Sessions between" help="2 is every second game session." hint="1" digits />
        )}
        <Bound
          path={at("earn", "level")}
          label="Earn one after"
          help="A test that ends so gives a point, to one who holds fewer than 5."
          choices={[
            ["", "Nothing"],
            ["CF", "A critical failure"],
            ["F", "A failure"],
            ["S", "A success"],
            ["CS", "A critical success"],
          ]}
        />
      </div>
      <More inUse={sheet.has(at("sunsign_scale"))}>
        <Bound
          path={at("sunsign_scale")}
          label="Strength of sunsigns"
          help="Every sunsign modifier is multiplied by this: 0.5 halves them, and 0 removes them."
          hint="1"
        />
        <Bound path={at("fated_wins_ties")} label="Fate wins ties" help="Whether a test that Fate has raised wins a tie." choices={onOrOff} />
        <Bound path={at("attribute_tests")} label="Fate on attributes" help="Whether tests of attributes, such as Will, can be fated." choices={onOrOff} />
        <Bound path={at("long_shots")} label="Fate on long shots" help="Whether a failure at the lowest chance, 5, can be fated." choices={onOrOff} />
      </More>
    </>
  );
}
