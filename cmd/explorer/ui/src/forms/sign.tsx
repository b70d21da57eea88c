import type { VNode } from "preact";
import { fieldOf } from "../catalogue";
import { useAsking } from "../engine/engine";
import { entriesOf } from "../engine/protocol";
import type { Fault } from "../engine/types";
import { Control, plainly } from "./control";

export type Birth = { sunsign: string; birthday: string };

type Props = Birth & { set: (birth: Birth) => void; faults: (name: keyof Birth) => Fault[]; named?: boolean };

/** A sunsign and a birthday, of which the last one given counts. The sign follows a birthday. */
export function SignAndBirthday({ sunsign, birthday, set, faults, named }: Props): VNode {
  const fields = entriesOf({ birthday });
  const { reply } = useAsking(fields.length > 0 ? { command: "birthday", fields } : undefined);
  return (
    <>
      <Control
        id={named ? "sunsign" : undefined}
        label="Sunsign"
        help="The sign of birth. It adds to Fate Rolls on some groups of skills, and takes from others. A cusp is two signs together."
        choices={[["", "None"], ...plainly(fieldOf("sunsign")?.choices?.map(({ word }) => word) ?? [])]}
        value={fields.length > 0 ? (reply?.text ?? "") : sunsign}
        set={(sunsign) => set({ sunsign, birthday: "" })}
        faults={faults("sunsign")}
      />
      <Control
        id={named ? "birthday" : undefined}
        label="Birthday"
        help="A day and a month, which settle the sunsign."
        hint="e.g. 8 Kelen"
        value={birthday}
        set={(birthday) => set({ sunsign: "", birthday })}
        faults={faults("birthday")}
      />
    </>
  );
}
