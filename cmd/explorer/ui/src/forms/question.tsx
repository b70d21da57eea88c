import type { ComponentChildren, VNode } from "preact";
import { entriesOf } from "../engine/protocol";
import type { Fault, Request } from "../engine/types";
import type { Values } from "../state/address";
import type { PageProps } from "../state/context";
import { Control, type Look, More } from "./control";

/** A control that sets a field of the same name, in a request and in the address. */
export type Field = Look & {
  name: string;
  first?: string;
  /** False where it does not apply. It is then neither shown nor sent. */
  applies?: boolean;
  folded?: boolean;
  /** Its choices come from the scenario, and a value that is no longer one of them lapses. */
  closed?: boolean;
  /** Shown in place of the value, which then cannot be changed and is not sent. */
  fixed?: string;
  /** Set for one whose value is kept elsewhere than in the page's fields. */
  bound?: { value: string; set: (value: string) => void };
  /** Set for one whose control the page draws itself. */
  drawn?: VNode | null;
};

/** A page's fields, with their values. */
export class Question {
  readonly fields: Field[];

  constructor(
    all: Field[],
    private readonly page: PageProps,
  ) {
    this.fields = all.filter(({ applies }) => applies !== false);
  }

  value({ name, first = "", closed, choices, bound }: Field): string {
    const value = bound?.value ?? this.page.fields[name] ?? first;
    return closed && !choices?.some(([choice]) => choice === value) ? first : value;
  }

  set({ name, first = "", bound }: Field, value: string): void {
    if (bound) bound.set(value);
    else this.page.setFields({ [name]: value === first ? undefined : value });
  }

  get values(): Values {
    return Object.fromEntries(this.fields.filter(({ fixed }) => fixed === undefined).map((field) => [field.name, this.value(field)]));
  }

  get labels(): Values {
    return Object.fromEntries(this.fields.map(({ name, label }) => [name, label]));
  }

  /** The request that the fields make, once some are changed or, with undefined, left out. */
  request(changes: Record<string, string | string[] | undefined> = {}): Request {
    const { command = "", ...fields } = { ...this.values, ...changes };
    return { command: String(command), fields: entriesOf(fields) };
  }
}

export function Fields({ question, faults, children }: { question: Question; faults: Fault[]; children?: ComponentChildren }): VNode {
  const draw = (field: Field): VNode | null =>
    field.drawn !== undefined ? (
      field.drawn
    ) : (
      <Control
        {...field}
        key={field.name}
        id={field.name}
        value={field.fixed ?? question.value(field)}
        disabled={field.fixed !== undefined}
        set={(value) => question.set(field, value)}
        faults={faults.filter((fault) => fault.field === field.name)}
      />
    );
  const folded = question.fields.filter(({ folded }) => folded);
  return (
    <>
      <div class="controls">{question.fields.filter(({ folded }) => !folded).map(draw)}</div>
      {children}
      {folded.length > 0 && <More inUse={folded.some((field) => question.value(field) !== (field.first ?? ""))}>{folded.map(draw)}</More>}
    </>
  );
}
