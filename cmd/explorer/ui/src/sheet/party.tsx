import type { VNode } from "preact";
import { catalogue } from "../catalogue";
import type { Fault } from "../engine/protocol";
import { Button, More, plainly } from "../forms/control";
import { looks, policies, skillNames, usually } from "../forms/looks";
import { SignAndBirthday } from "../forms/sign";
import type { Work } from "../state/work";
import { Bound, Card, Cards, NamedNumbers, setOrRemove } from "./bound";
import { useEditing } from "./editing";
import { Importer } from "./importer";
import type { Path, Sheet } from "./sheet";

export function namesIn(sheet: Sheet): string[] {
  return sheet.items(["characters"]).map((path, i) => sheet.text([...path, "name"]) || `Character ${i + 1}`);
}

/** `others` are faults from anywhere. One that begins with a character's name is shown on their card. */
export function Party({ work, others }: { work: Work; others: Fault[] }): VNode {
  const { sheet, change } = useEditing();
  const names = namesIn(sheet);
  const newcomer = { name: `Character ${names.length + 1}`, aura: "12", weapon: "Club", skills: { Melee: "40" } };
  return (
    <>
      <h2>The party</h2>
      <Cards
        adder={(added) => (
          <Adder id="add-character" words="Add a character" add={() => change((sheet) => sheet.append(["characters"], newcomer))} added={added} />
        )}
      >
        {sheet.items(["characters"]).map((path, i) => (
          <Card key={String(path)} path={path} title={names[i] ?? ""} faults={others.filter(({ problem }) => problem.startsWith(`${names[i]} has no`))}>
            <Character path={path} />
          </Card>
        ))}
      </Cards>
      <Importer work={work} />
    </>
  );
}

function Adder({ id, words, add, added }: { id: string; words: string; add: () => void; added: () => void }): VNode {
  function act(): void {
    add();
    added();
  }
  return (
    <div class="actions">
      <Button id={id} act={act}>
        {words}
      </Button>
    </div>
  );
}

function Character({ path }: { path: Path }): VNode {
  const { sheet, faults, change } = useEditing();
  const at = (key: string): Path => [...path, key];
  return (
    <>
      <div class="controls">
        <Bound path={at("name")} label="Name" help="What the answers call them." needed />
        <Bound path={at("aura")} {...looks.aura} needed />
        <SignAndBirthday
          sunsign={sheet.text(at("sunsign")) ?? ""}
          birthday={sheet.text(at("birthday")) ?? ""}
          faults={(key) => sheet.faultsAt(at(key), faults)}
          set={(birth) =>
            change((sheet) => {
              for (const [key, value] of Object.entries(birth)) setOrRemove(sheet, at(key), value);
            })
          }
        />
        <Bound path={at("fate_points")} {...looks.points} />
      </div>
      <Arms path={path} />
      <More>
        <Bound path={at("policy")} {...looks.policy} choices={[...usually(policies), ["optimal", "As well as can be"]]} />
        <Bound path={at("on_critical")} {...looks.onCritical} />
        <Bound path={at("keep_back")} label="Points kept back" help="They call on Fate in tests only while they hold more than this." hint="0" digits />
        <Bound path={at("age")} label="Age" help="A word such as young, for house rules that give starting points by age." />
        <Bound path={at("folk")} label="Folk" help="For house rules that give starting points by folk." />
      </More>
    </>
  );
}

function Arms({ path }: { path: Path }): VNode {
  return (
    <>
      <div class="controls">
        <Bound
          path={[...path, "weapon"]}
          label="Weapon"
          help="Needed for a fight. Missiles are not modelled."
          choices={[["", "None"], ...plainly(catalogue.weapons)]}
        />
        <Bound path={[...path, "shield"]} label="Shield" help="It adds to blocks." choices={[["", "None"], ...plainly(catalogue.shields)]} />
        <Bound
          path={[...path, "armour"]}
          label="Armour"
          help="A whole suit. Heavy ones hinder Melee, Dodge and moving."
          choices={[["", "Not set"], ...plainly(catalogue.armour)]}
        />
      </div>
      <h3>Skills, by Mastery Level (ML)</h3>
      <NamedNumbers
        path={[...path, "skills"]}
        noun="skill"
        help="A fight needs Melee. It takes a missing Dodge, Shock, Initiative or Strength to be 50, and Physician 10."
        numberHelp="The Mastery Level: a d100 at or under it succeeds. For an attribute, it is the score × 5."
        suggestions={skillNames}
        first="50"
      />
    </>
  );
}

export function Foes(): VNode {
  const { sheet, change } = useEditing();
  const foes = sheet.items(["foes"]);
  const newcomer = { name: `Foe ${foes.length + 1}`, weapon: "Spear", skills: { Melee: "50" } };
  return (
    <details class="more">
      <summary>Foes of your own ({foes.length})</summary>
      <Cards adder={(added) => <Adder id="add-foe" words="Add a foe" add={() => change((sheet) => sheet.append(["foes"], newcomer))} added={added} />}>
        {foes.map((path) => (
          <Card key={String(path)} path={path} title={sheet.text([...path, "name"]) || "A foe"}>
            <div class="controls">
              <Bound path={[...path, "name"]} label="Name" help="Fights pick the foe by this name." needed />
            </div>
            <Arms path={path} />
          </Card>
        ))}
      </Cards>
    </details>
  );
}

/** The names of a sheet's own foes. */
export function ownFoes(sheet: Sheet): string[] {
  return sheet.items(["foes"]).flatMap((path) => sheet.text([...path, "name"]) || []);
}
