import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../engine/types";
import { type GoTo, verbatim } from "../faults";
import { Problem } from "../forms/control";
import type { Placed } from "../report";
import type { Work } from "../state/work";
import { SheetForm } from "./editing";
import { withPlaces } from "./places";

export type Views = {
  asText: boolean;
  setAsText: (asText: boolean) => void;
  /** A line to select in the text. Each asking is a new object. */
  sought: { line: number } | undefined;
  /** All the faults, in words that suit the view, and those in the text. */
  all: Placed[];
  faults: Fault[];
  goTo: GoTo;
};

/** The state of a work's two views. `file` is its name in faults, and `top` the table of its top level. */
export function useViews(work: Work, file: string, given: Fault[], top = "scenario"): Views {
  const [asText, setAsText] = useState(false);
  const all = withPlaces(given, file, work.sheet, top).map((fault) => (fault.file === file && (asText || !work.sheet) ? verbatim(fault) : fault));
  const [sought, setSought] = useState<{ line: number }>();
  const isOwn = (fault: Fault): boolean => fault.file === file && fault.line > 0;
  const goTo: Views["goTo"] = (fault) => {
    if (!isOwn(fault)) return undefined;
    return () => {
      setAsText(true);
      setSought({ line: fault.line });
    };
  };
  function show(text: boolean): void {
    setAsText(text);
    setSought(undefined);
  }
  return { asText, setAsText: show, sought, all, faults: all.filter(isOwn), goTo };
}

type Props = { work: Work; views: Views; id: string; label: string; idle?: string[] };

/** A work as a form, which the children are, or as text. */
export function FormOrText({ children, ...props }: Props & { children: ComponentChildren }): VNode {
  const { work, views } = props;
  return (
    <>
      <div class="tabs">
        <button type="button" id="as-form" aria-pressed={!views.asText} onClick={() => views.setAsText(false)}>
          Form
        </button>
        <button type="button" id="as-text" aria-pressed={views.asText} onClick={() => views.setAsText(true)}>
          Text
        </button>
      </div>
      {views.asText ? (
        <Text {...props} />
      ) : (
        <SheetForm work={work} faults={views.faults} idle={props.idle}>
          {children}
        </SheetForm>
      )}
    </>
  );
}

function select(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 4)) / lines.length;
}

function Text({ work, views: { sought, faults }, id, label }: Props): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLPreElement>(null);
  useEffect(() => {
    if (sought && box.current) select(box.current, sought.line);
  }, [sought]);
  const numbers = work.text.split("\n").map((_, i) => `${faults.some(({ line }) => line === i + 1) ? "▶" : ""}${i + 1}\n`);
  return (
    <>
      <label for={id}>{label}</label>
      <div class="text">
        <div class="gutter" aria-hidden>
          <pre ref={gutter}>{`${numbers.join("")}\n\n\n`}</pre>
        </div>
        <textarea
          ref={box}
          id={id}
          rows={22}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={faults.length > 0}
          value={work.text}
          onInput={({ currentTarget: { value } }) => work.edit(value, Math.abs(value.length - work.text.length) <= 1 ? id : undefined)}
          onScroll={(event) => gutter.current?.scrollTo(0, event.currentTarget.scrollTop)}
        />
      </div>
      {faults[0] && (
        <p class="problem">
          Line {faults[0].line}: <Problem fault={faults[0]} />
        </p>
      )}
    </>
  );
}
