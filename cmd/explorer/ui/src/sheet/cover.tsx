import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAsking } from "../engine/engine";
import { entriesOf } from "../engine/protocol";
import { picked, withValues } from "./cast";
import { useEditing } from "./editing";
import type { Path } from "./sheet";

/** What a fighter's armour stops at each place. */
export function Cover({ path }: { path: Path }): VNode {
  const { sheet } = useEditing();
  const [open, setOpen] = useState(false);
  const wearer = { aura: "10", ...picked(sheet, path, ["armour", "wears", "encumbrance"]) };
  const text = JSON.stringify(withValues(sheet, { characters: [wearer], steps: [{ test: "Dodge", ml: "50" }] }));
  const { reply } = useAsking(open ? { command: "cover", fields: entriesOf({ scenario: "wearer" }), files: [{ name: "wearer", text }] } : undefined);
  return (
    <details class="more whole" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>What the armour covers</summary>
      <p class="hint">Each figure comes off a blow of that kind. {reply?.reading}</p>
      <table class="cover">
        <thead>
          <tr>
            {["Place", "Blunt", "Edge", "Point", "Rigid"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {reply?.covers?.map(({ location, stops, rigid }) => (
            <tr key={location}>
              <th>{location}</th>
              {stops.map((stop, aspect) => (
                <td key={aspect}>{stop}</td>
              ))}
              <td>{rigid && "yes"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
