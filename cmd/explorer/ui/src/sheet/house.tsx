import type { VNode } from "preact";
import { alike, catalogue } from "../catalogue";
import type { Field } from "../engine/types";
import { type Choice, Control } from "../forms/control";
import { useEditing } from "./editing";
import { type Drawn, Either, Keys, Nested } from "./keys";
import type { Path, Sheet } from "./sheet";

const levels = ["CF", "F", "S", "CS"] as const;
type Level = (typeof levels)[number];

/** An effect is a number of levels, or "reroll". */
type Row = { effect: string; cost: string };

const effects: Choice[] = [
  ["0", "Does nothing"],
  ["1", "Raises one level"],
  ["2", "Raises two levels"],
  ["-1", "Lowers one level"],
];
const reroll: Choice = ["reroll", "Rerolls the test"];

/** What a result of the Fate Roll does under the rules at a path, whether they say so or their base does. A CS may have two rows. */
function rowsOf(sheet: Sheet, rules: Path, level: Level): Row[] {
  const given = sheet.items([...rules, "fate_roll", level]).map((row) => ({
    effect: /^(true|yes|on|y)$/i.test(sheet.text([...row, "reroll"]) ?? "") ? "reroll" : sheet.text([...row, "raise"]) || "0",
    cost: sheet.text([...row, "cost"]) ?? "",
  }));
  if (given.length > 0) return given;
  const base = Object.entries(catalogue.rows).find(([name]) => alike(name, sheet.text([...rules, "base"]) || "preview"))?.[1] ?? [];
  const costly = [...rules, "lose_point_on"];
  const isListed = sheet.items(costly).some((item) => alike(sheet.text(item) ?? "", level));
  const at = levels.indexOf(level);
  const rows = base.slice(at, level === "CS" ? undefined : at + 1).map(({ Raise, Reroll, Cost }) => ({
    effect: Reroll ? "reroll" : String(Raise),
    cost: String(sheet.has(costly) && level !== "CS" ? Number(isListed) : Cost),
  }));
  return JSON.stringify(rows[0]) === JSON.stringify(rows[1]) ? rows.slice(0, 1) : rows;
}

function setRows(sheet: Sheet, rules: Path, level: Level, rows: Row[]): void {
  function write(level: Level, rows: Row[]): void {
    const written = rows.map(({ effect, cost }) => ({ ...(effect === "reroll" ? { reroll: "true" } : { raise: effect }), ...(cost ? { cost } : {}) }));
    sheet.set([...rules, "fate_roll", level], written.length === 1 ? (written[0] ?? {}) : written);
  }
  // A list of costly results cannot stand beside rows, so it becomes rows.
  if (sheet.has([...rules, "lose_point_on"])) {
    for (const other of levels.slice(0, -1)) write(other, rowsOf(sheet, rules, other));
    sheet.remove([...rules, "lose_point_on"]);
  }
  write(level, rows);
}

function Result({ rules, level, label }: { rules: Path; level: Level; label: string }): VNode {
  const { sheet, faults, change } = useEditing();
  const rows = rowsOf(sheet, rules, level);
  const faultsOf = (i: number, key: string) => sheet.faultsAt([...rules, "fate_roll", level, i, key], faults);
  function set(i: number, part: Partial<Row>, box?: string): void {
    const now = [...rows];
    now[i] = { effect: "", cost: "1", ...rows[i], ...part };
    const chosen = now.filter(({ effect }) => effect !== "");
    change((sheet) => setRows(sheet, rules, level, chosen), box);
  }
  const offersChoice = level === "CS" && rows[0]?.effect !== "reroll";
  const draw = (i: number, label: string, choices: Choice[]): VNode => (
    <div class="controls whole pair">
      <Control
        label={label}
        help="What this result of the Fate Roll does to the test. A reroll keeps the better of the two levels."
        choices={choices}
        value={rows[i]?.effect ?? ""}
        set={(effect) => set(i, { effect })}
        faults={[...faultsOf(i, "raise"), ...faultsOf(i, "reroll")]}
      />
      {rows[i] && (
        <Control
          label="Points it costs"
          help="From 0 to 3."
          hint="0"
          digits
          value={rows[i].cost}
          set={(cost) => set(i, { cost }, level + i)}
          faults={faultsOf(i, "cost")}
        />
      )}
    </div>
  );
  return (
    <>
      {draw(0, label, rows.length > 1 ? effects : [...effects, reroll])}
      {offersChoice && draw(1, "Or, if the player prefers", [["", "There is no choice"], ...effects])}
    </>
  );
}

function Recovery({ path, field }: { path: Path; field: Field }): VNode {
  const { sheet } = useEditing();
  const others: Drawn = sheet.has([...path, "die"]) ? { add: null, up_to: null } : { die: null, below: null };
  return (
    <Either
      path={path}
      field={field}
      forms={[
        ["add", "Some are added", { add: "1" }],
        ["die", "Another die", { die: "6" }],
      ]}
      nested={<Nested path={path} table="recovery" drawn={others} />}
    />
  );
}

/** The form of some house rules. */
export function HouseRules({ path }: { path: Path }): VNode {
  const drawn: Drawn = {
    lose_point_on: null,
    fate_roll: () => (
      <>
        {levels.map((level, i) => (
          <Result key={level} rules={path} level={level} label={catalogue.tables.fate_roll?.fields[i]?.label ?? level} />
        ))}
      </>
    ),
    recovery: (path, field) => <Recovery path={path} field={field} />,
  };
  return <Keys path={path} table="rules" drawn={drawn} />;
}
