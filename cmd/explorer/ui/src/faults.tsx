import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Fault } from "./engine/types";
import { Button, Labels, Problem } from "./forms/control";
import type { Placed } from "./report";
import { houseRules } from "./state/context";

/** A fault for one who sees the text that it is in. */
export const verbatim = (fault: Fault): Fault => ({ ...fault, plain: fault.problem });

/** Gives the means to reach a fault's line, if there is one. */
export type GoTo = (fault: Fault) => (() => void) | undefined;

export function FaultList({ faults, goTo, inFiles }: { faults: Placed[]; inFiles?: boolean; goTo?: GoTo }): VNode {
  const labels = useContext(Labels);
  return (
    <ul id="faults" class="problem" hidden={faults.length === 0}>
      {faults.map((fault) => {
        const go = goTo?.(fault);
        const parts = inFiles
          ? [fault.file, fault.line > 0 && `line ${fault.line}`, fault.key]
          : [fault.file === houseRules && !go && "My house rules", labels[fault.field] ?? fault.place];
        const place = parts.filter(Boolean).join(", ");
        return (
          <li key={JSON.stringify(fault)}>
            {go && <Button act={go}>Line {fault.line}</Button>} {place && <b>{place}:</b>} <Problem fault={fault} />
          </li>
        );
      })}
    </ul>
  );
}
