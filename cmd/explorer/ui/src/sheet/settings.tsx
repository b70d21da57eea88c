import type { VNode } from "preact";
import { fold } from "../catalogue";
import { plainly } from "../forms/control";
import { Ticks } from "./bound";
import { useEditing } from "./editing";
import { HouseRules } from "./house";
import { type Drawn, Either, Keys } from "./keys";

/** The keys at the top of a scenario, but for those that have a part of the form to themselves. */
export function Settings(): VNode {
  const { sheet, faults } = useEditing();
  const endings = new Map(["finished", ...sheet.words("end")].map((ending) => [fold(ending), ending]));
  const drawn: Drawn = {
    ...Object.fromEntries(["$schema", "version", "values", "characters", "foes", "steps"].map((key) => [key, null])),
    rules: (path, field) => (
      <Either
        path={path}
        field={field}
        forms={[["{}", "House rules of its own", { base: sheet.text(path) === "published" ? "published" : "preview" }]]}
        nested={
          <div class="branch whole">
            <HouseRules path={path} />
          </div>
        }
      />
    ),
    goal:
      endings.size === 1 && !sheet.has(["goal"])
        ? null
        : (path, { label, help }) => (
            <Ticks path={path} label={label} help={help} choices={plainly([...endings.values()])} faults={faults.filter(({ code }) => code === "no-goal")} />
          ),
  };
  return <Keys path={[]} table="scenario" drawn={drawn} />;
}
