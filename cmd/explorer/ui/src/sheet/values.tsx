import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { alike } from "../catalogue";
import { More } from "../forms/control";
import { Adder, Bound, Remover } from "./bound";
import { useEditing } from "./editing";
import type { Sheet } from "./sheet";

type Span = { min: number; max: number; step: number };

/** A file gives no range, so guess one: a chance, a count, a modifier or an ML. */
function spanAround(x: number): Span {
  if (!Number.isInteger(x)) return { min: Math.min(0, Math.floor(2 * x)), max: Math.max(1, Math.ceil(2 * x)), step: 0.05 };
  if (x >= 0 && x <= 10) return { min: 0, max: Math.max(10, 2 * x), step: 1 };
  return { min: x > 0 ? 0 : Math.min(-50, 2 * x), max: x > 0 ? Math.max(100, 2 * x) : 50, step: 1 };
}

/** Whatever used the value keeps its number. */
function removeValue(sheet: Sheet, name: string): void {
  const number = sheet.text(["values", name]);
  sheet.rewrite([], (word) => (alike(word, `$${name}`) ? number : undefined));
  sheet.remove(["values", name]);
}

function Slider({ name }: { name: string }): VNode {
  const { sheet, change } = useEditing();
  const path = ["values", name];
  const [, digits = "", unit = ""] = /^(.*?) ?(%?)$/.exec(sheet.text(path)?.replace("−", "-") ?? "") ?? [];
  const x = Number(digits) || 0;
  // The span stays put while the knob is within it.
  const span = useRef<Span>(spanAround(x));
  if (x < span.current.min || x > span.current.max) span.current = spanAround(x);
  return (
    <Bound path={path} label={name} help={`Wherever a box says $${name}, it means this number.`} needed wide>
      <input
        type="range"
        aria-label={`${name}, as a slider`}
        {...(unit ? { min: 0, max: 100, step: 1 } : span.current)}
        value={x}
        onInput={({ currentTarget: { value } }) => change((sheet) => sheet.set(path, value + unit), String(path))}
      />
      <Remover what={name} act={() => change((sheet) => removeValue(sheet, name))} />
    </Bound>
  );
}

/** A slider for each of a sheet's named numbers. */
export function Sliders(): VNode {
  const { sheet, change } = useEditing();
  const add = (name: string): void => change((sheet) => sheet.has(["values", name]) || sheet.set(["values", name], "1"));
  return (
    <div class="controls sliders">
      {sheet.keys(["values"]).map((name) => (
        <Slider key={name} name={name} />
      ))}
      <More summary="Add a named number">
        <Adder
          label="Its name"
          help="Type $ and this name in any box that takes a number, and a slider sets them all."
          add={(name) => add(name.replace(/^\$/, ""))}
        />
      </More>
    </div>
  );
}
