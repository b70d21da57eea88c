import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { alike } from "../catalogue";
import { faultOf } from "../engine/protocol";
import type { Field } from "../engine/types";
import { Control, More, plainly } from "../forms/control";
import { skillNames } from "../forms/looks";
import { SignAndBirthday } from "../forms/sign";
import { AddButton, Bound, Ticks } from "./bound";
import { Cards } from "./cards";
import { foeChoices, isTaken, namesOf, rename, type Side } from "./cast";
import { Cover } from "./cover";
import { useEditing } from "./editing";
import { Importing } from "./importer";
import { type Drawn, Keys, Named, Value } from "./keys";
import type { Plain } from "./nodes";
import type { Path } from "./sheet";

export function Party(): VNode {
  return (
    <Importing side="characters">
      <h2>The party</h2>
      <Fighters side="characters" />
    </Importing>
  );
}

/** The foes of the user's own. Those who are brought in join the fight, which the children show, if one is given. */
export function Foes({ fight, children }: { fight?: Path; children?: ComponentChildren }): VNode {
  const { sheet, faults } = useEditing();
  return (
    <Importing side="foes" fight={fight}>
      {children}
      <More summary={`Foes of your own (${sheet.items(["foes"]).length})`} inUse={sheet.faultsWithin(["foes"], faults).length > 0}>
        <Fighters side="foes" />
      </More>
    </Importing>
  );
}

function Fighters({ side }: { side: Side }): VNode {
  const { sheet } = useEditing();
  const names = namesOf(sheet, side);
  const [table, noun] = side === "foes" ? ["foe", "Foe"] : ["character", "Character"];
  function newcomer(): Plain {
    let n = names.length + 1;
    while (isTaken(`${noun} ${n}`, sheet)) n++;
    return { name: `${noun} ${n}`, ...(side === "foes" ? {} : { aura: "12" }), weapon: "Club", skills: { Melee: "40" } };
  }
  const drawn: Drawn = {
    name: (path, field) => <Name side={side} path={path.slice(0, -1)} field={field} />,
    like: (path, { label, help }) => <Bound path={path} label={label} help={help} choices={[["", "Nobody"], ...foeChoices(sheet)]} />,
    sunsign: (path) => <Birth path={path.slice(0, -1)} />,
    birthday: null,
    wears: (path, field) => (
      <>
        <Value path={path} field={field} />
        <Cover path={path.slice(0, -1)} />
      </>
    ),
    target: (path, { label, help }) => {
      const enemies = side === "foes" ? namesOf(sheet, "characters") : foeChoices(sheet).map(([name]) => name);
      return <Ticks path={path} label={label} help={help} choices={plainly(enemies)} />;
    },
    skills: (path, field) => <Named path={path} field={field} first="50" adder={{ label: "Add a skill", suggestions: skillNames }} />,
  };
  const adder = (add: (item: Plain) => void): VNode => <AddButton id={`add-${table}`} act={() => add(newcomer())}>{`Add a ${table}`}</AddButton>;
  return (
    <Cards path={[side]} title={(_, i) => names[i] ?? ""} adder={adder}>
      {(path) => <Keys path={path} table={table} drawn={drawn} />}
    </Cards>
  );
}

/** A name, which all that refers to it follows. One that cannot be had stays in the box, and changes nothing. */
function Name({ side, path, field: { label, help } }: { side: Side; path: Path; field: Field }): VNode {
  const { sheet, faults, change } = useEditing();
  const name = namesOf(sheet, side)[Number(path.at(-1))] ?? "";
  const [refused, setRefused] = useState<{ typed: string; name: string }>();
  function set(typed: string): void {
    const isFree = typed.trim() !== "" && (alike(typed, name) || !isTaken(typed, sheet));
    setRefused(isFree ? undefined : { typed, name });
    if (isFree) change((sheet) => rename(sheet, side, path, typed), String(path));
  }
  const typed = refused?.name === name ? refused.typed : undefined;
  const own = typed === undefined ? sheet.faultsAt([...path, "name"], faults) : [faultOf(typed.trim() ? "that name is taken; choose another" : "type a name")];
  return <Control label={label} help={help} value={typed ?? name} set={set} faults={own} />;
}

function Birth({ path }: { path: Path }): VNode {
  const { sheet, faults, change } = useEditing();
  return (
    <SignAndBirthday
      sunsign={sheet.text([...path, "sunsign"]) ?? ""}
      birthday={sheet.text([...path, "birthday"]) ?? ""}
      faults={(key) => sheet.faultsAt([...path, key], faults)}
      set={(birth) =>
        change(
          (sheet) => {
            for (const [key, value] of Object.entries({ ...birth, sunsign_modifiers: "" })) sheet.setOrRemove([...path, key], value);
          },
          birth.birthday ? String(path) : undefined,
        )
      }
    />
  );
}
