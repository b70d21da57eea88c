import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fold } from "../catalogue";
import type { Actor } from "../engine/types";
import { Button, Control } from "../forms/control";

export type Picked = { party?: string[]; foes?: string[] };
type Side = keyof Picked;

const mostShown = 40;

/** The actors of a module, to tick as the party or as the foes. */
export function Actors({ actors, pick }: { actors: Actor[]; pick: (picked: Picked) => void }): VNode {
  const [sides, setSides] = useState(new Map<string, Side | undefined>());
  const [sought, setSought] = useState("");
  const found = actors.filter(({ name }) => fold(name).includes(fold(sought)));
  const on = (side: Side): string[] | undefined => [actors.map(({ name }) => name).filter((name) => sides.get(name) === side)].find(({ length }) => length > 0);
  const box = (name: string, side: Side): VNode => (
    <input
      type="checkbox"
      aria-label={`${name}: ${side === "party" ? "one of the party" : "a foe"}`}
      checked={sides.get(name) === side}
      onChange={({ currentTarget: { checked } }) => setSides(new Map(sides).set(name, checked ? side : undefined))}
    />
  );
  return (
    <div class="actors">
      <p>Tick who is in the party, and who is a foe.</p>
      {actors.length > mostShown && <Control label="Find an actor" help="Those who are ticked stay so." value={sought} set={setSought} wide />}
      <table>
        <thead>
          <tr>
            <th>Actor</th>
            <th>Party</th>
            <th>Foe</th>
          </tr>
        </thead>
        <tbody>
          {actors
            .filter((actor) => sides.get(actor.name) || found.slice(0, mostShown).includes(actor))
            .map(({ name, onlyFoe }) => (
              <tr key={name}>
                <th>{name}</th>
                <td>{!onlyFoe && box(name, "party")}</td>
                <td>{box(name, "foes")}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {found.length > mostShown && <p class="hint">There are {found.length - mostShown} more: type a part of a name.</p>}
      <div class="actions">
        <Button act={on("party") || on("foes") ? () => pick({ party: on("party"), foes: on("foes") }) : undefined}>Bring them in</Button>
      </div>
    </div>
  );
}
