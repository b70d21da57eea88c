import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useId, useRef, useState } from "preact/hooks";
import { alike } from "../catalogue";
import type { Fault } from "../engine/types";

/** A value, and what to call it. */
export type Choice = [value: string, label: string];

export const plainly = (values: string[]): Choice[] => values.map((value) => [value, value]);

/** How a control looks. It is a menu if it has choices, and else a box to type in. */
export type Look = {
  label: string;
  help: string;
  choices?: Choice[];
  /** Shows the choices as large buttons. */
  buttons?: boolean;
  hint?: string;
  suggestions?: string[];
  /** Brings up a phone's digits. Its keypad has no minus sign. */
  digits?: boolean;
  wide?: boolean;
};

/** The labels of a page's fields, by name, for faults that refer to them. */
export const Labels = createContext<Record<string, string>>({});

/** A fault in the page's words. */
export function Problem({ fault }: { fault: Fault }): VNode {
  const labels = useContext(Labels);
  const words = fault.plain.split("\0").map((part, i) => (i % 2 ? `“${labels[part] ?? part}”` : part));
  return <>{words.join("").replace(/^./, (first) => first.toUpperCase())}</>;
}

export function Problems({ faults, id }: { faults: Fault[]; id?: string }): VNode | null {
  return faults.length === 0 ? null : (
    <p class="problem whole" id={id}>
      {faults.map((fault) => (
        <span key={fault.problem}>
          <Problem fault={fault} />{" "}
        </span>
      ))}
    </p>
  );
}

type Props = Look & {
  id?: string;
  value: string;
  set: (value: string) => void;
  faults?: Fault[];
  disabled?: boolean;
  children?: ComponentChildren /** Makes the choices boxes to tick. */;
  ticked?: (choice: string) => boolean;
};

export function Control(props: Props): VNode {
  const { label, help, wide, faults = [], children } = props;
  const buttons = props.buttons || props.ticked !== undefined;
  const ownId = useId();
  const id = props.id ?? ownId;
  const [helping, setHelping] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const faulty = faults.length > 0;
  useEffect(() => {
    for (let folded = box.current?.closest("details"); faulty && folded; folded = folded.parentElement?.closest("details")) folded.open = true;
  }, [faulty]);
  const describedBy = [faulty && `${id}-problem`, `${id}-help`].filter(Boolean).join(" ");
  return (
    <div ref={box} class={`control${wide || buttons ? " wide" : ""}${faulty || helping ? " telling" : ""}`}>
      <div class="caption">
        {buttons ? <span id={`${id}-label`}>{label}</span> : <label for={id}>{label}</label>}
        <button type="button" class="help" aria-label={`Help: ${label}`} aria-expanded={helping} onClick={() => setHelping(!helping)}>
          ?
        </button>
      </div>
      {buttons ? <Buttons {...props} id={id} /> : <Box {...props} id={id} describedBy={describedBy} faulty={faulty} />}
      {children}
      <Problems faults={faults} id={`${id}-problem`} />
      <p class="hint" id={`${id}-help`} hidden={!helping}>
        {help}
      </p>
    </div>
  );
}

function Buttons({ id, choices = [], value, set, ticked, faults = [] }: Props & { id: string }): VNode {
  return (
    <fieldset class={ticked ? "ticks" : "buttons"} id={id} aria-labelledby={`${id}-label`} aria-invalid={faults.length > 0}>
      {choices.map(([choice, label]) => (
        <label key={choice}>
          <input type={ticked ? "checkbox" : "radio"} name={id} value={choice} checked={ticked?.(choice) ?? choice === value} onChange={() => set(choice)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

function Box({
  id,
  choices,
  value,
  set,
  hint,
  suggestions,
  digits,
  disabled,
  describedBy,
  faulty,
}: Props & { id: string; describedBy: string; faulty: boolean }): VNode {
  const shared = { id, disabled, "aria-describedby": describedBy, "aria-invalid": faulty };
  if (choices) {
    // A bookmark or a text may have a value that the menu lacks.
    const chosen = choices.find(([choice]) => choice === value) ?? choices.find(([choice]) => alike(choice, value) && choice !== "");
    const all: Choice[] = chosen ? choices : [...choices, [value, value]];
    return (
      <select {...shared} value={chosen?.[0] ?? value} onChange={(event) => set(event.currentTarget.value)}>
        {all.map(([choice, label]) => (
          <option key={choice} value={choice}>
            {label}
          </option>
        ))}
      </select>
    );
  }
  // A box of type number would drop what it cannot read, and the engine could not say what is wrong.
  return (
    <>
      <input
        {...shared}
        type="text"
        autocomplete="off"
        spellcheck={false}
        inputMode={digits ? "numeric" : "text"}
        list={suggestions && `${id}-list`}
        placeholder={hint}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** Folds rarely needed controls away. It opens when one of them is first in use. */
export function More({ inUse, summary = "More settings", children }: { inUse?: boolean; summary?: string; children: ComponentChildren }): VNode {
  const wasUsed = useRef(false);
  wasUsed.current ||= Boolean(inUse);
  return (
    <details class="more whole" open={wasUsed.current}>
      <summary>{summary}</summary>
      <div class="controls">{children}</div>
    </details>
  );
}

export function Button({ act, children, label, id }: { act: (() => void) | undefined; children: ComponentChildren; label?: string; id?: string }): VNode {
  return (
    <button type="button" id={id} aria-label={label} disabled={!act} onClick={act}>
      {children}
    </button>
  );
}
