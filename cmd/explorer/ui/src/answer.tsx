import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { fieldOf } from "./catalogue";
import { type Asking, useAsking } from "./engine/engine";
import type { Depth, Format } from "./engine/protocol";
import type { Fault, Request } from "./engine/types";
import { Button, Labels, Problem } from "./forms/control";
import { Glossary } from "./glossary";
import { save } from "./save";
import type { Values } from "./state/address";
import { houseRules } from "./state/context";
import { Status } from "./status";

const phone = matchMedia("screen and (max-width: 30rem)");

function useNarrow(): boolean {
  const [narrow, setNarrow] = useState(phone.matches);
  useEffect(() => {
    const follow = (): void => setNarrow(phone.matches);
    phone.addEventListener("change", follow);
    return () => phone.removeEventListener("change", follow);
  }, []);
  return narrow;
}

export type Report = Asking & { request: Request; faults: Fault[]; deepen: (depth: Depth) => void };

/** Keeps a report in step with a request. A deeper simulation lasts until the request changes. */
export function useReport(plain: Request): Report {
  const text = JSON.stringify(plain);
  const [deepened, setDeepened] = useState<{ text: string; depth: Depth }>();
  const request = { ...plain, depth: deepened?.text === text ? deepened.depth : undefined, narrow: useNarrow() };
  const quick = useAsking({ ...request, depth: undefined });
  const deep = useAsking(request.depth && request);
  // To cancel the deeper one is to go back to the quick one.
  const asking = request.depth ? { ...deep, reply: deep.busy ? quick.reply : deep.reply, setCancelled: () => setDeepened(undefined) } : quick;
  return { ...asking, request, faults: asking.reply?.faults ?? [], deepen: (depth) => setDeepened({ text, depth }) };
}

/** The same question as a file, with the trials that the page shows. */
function asFile({ request, reply }: Report, format: Format): Request {
  const trials = reply?.reduced ? [{ name: "trials", value: String(reply.reduced) }] : [];
  return { ...request, format, fields: [...request.fields, ...trials] };
}

function useDownload(report: Report): [Asking, (format: Format) => void] {
  const [request, setRequest] = useState<Request & { serial: number }>();
  const asking = useAsking(request);
  const text = asking.busy ? undefined : asking.reply?.text;
  useEffect(() => {
    if (request && text !== undefined) save(`fateroll-${request.command.replace(" ", "-")}.${request.format}`, text);
    if (text !== undefined || asking.cancelled) setRequest(undefined);
  }, [request, text, asking.cancelled]);
  return [asking, (format) => setRequest({ ...asFile(report, format), serial: Date.now() })];
}

/** A fault for one who sees the text that it is in. */
export const verbatim = (fault: Fault): Fault => ({ ...fault, plain: fault.problem });

export function FaultList({ faults, goTo, inFiles }: { faults: Fault[]; inFiles?: boolean; goTo?: (fault: Fault) => (() => void) | undefined }): VNode {
  return (
    <Labels.Consumer>
      {(labels) => (
        <ul id="faults" class="problem" hidden={faults.length === 0}>
          {faults.map((fault) => {
            const go = goTo?.(fault);
            const parts = inFiles
              ? [fault.file, fault.line > 0 && `line ${fault.line}`, fault.key]
              : [fault.file === houseRules && !go && "My house rules", labels[fault.field] ?? (!fault.who && (fieldOf(fault.key)?.label ?? fault.key))];
            const place = parts.filter(Boolean).join(", ");
            return (
              <li key={JSON.stringify(fault)}>
                {go && <Button act={go}>Line {fault.line}</Button>} {place && <b>{place}:</b>} <Problem fault={fault} />
              </li>
            );
          })}
        </ul>
      )}
    </Labels.Consumer>
  );
}

type Props = {
  title: string;
  intro: ComponentChildren;
  labels: Values;
  report: Report;
  /** The answer is exact, and dice can check it. */
  checkable?: boolean;
  /** The answer is about another game than the glossary is. */
  foreign?: boolean;
  /** It stands above the answer. */
  lead?: ComponentChildren;
  goTo?: (fault: Fault) => (() => void) | undefined;
  children: ComponentChildren;
};

/** A form beside its answer. */
export function Workbench({ title, intro, labels, report, checkable, foreign, lead, goTo, children }: Props): VNode {
  const [download, startDownload] = useDownload(report);
  const html = report.reply?.text ?? "";
  const words = useMemo(() => html.replace(/<[^>]*>/g, " "), [html]);
  const when = (holds: boolean, act: () => void): (() => void) | undefined => (holds && html && !report.busy ? act : undefined);
  const deepen = when(report.request.depth !== "thorough" && Boolean(report.reply?.reduced), () => report.deepen("thorough"));
  const checked = report.request.depth !== undefined;
  return (
    <Labels.Provider value={labels}>
      <div class="workbench">
        <section class="form" aria-label="The question">
          <h1>{title}</h1>
          <p>{intro}</p>
          {children}
        </section>
        <section class="result" aria-label="The answer">
          <Status
            asking={
              download.busy || download.reply?.faults ? download : { ...report, reply: report.faults.length > 0 ? { faults: report.faults } : report.reply }
            }
          >
            <span class="gist">{report.reply?.gist ?? report.reply?.reading?.[0]}</span>
            <Button act={() => document.getElementById("answer")?.scrollIntoView()}>See all</Button>
          </Status>
          <FaultList faults={report.faults} goTo={goTo} />
          <div class="actions">
            {checkable && (
              <Button id="simulate" act={when(!checked, () => report.deepen("checked"))}>
                Check by simulation
              </Button>
            )}
            {deepen && !checkable && report.request.command !== "replay" && (
              <Button id="deepen" act={deepen}>
                Run more trials
              </Button>
            )}
            {(["html", "csv", "json"] as const).map((format) => (
              <Button key={format} id={`download-${format}`} act={when(true, () => startDownload(format))}>
                Save {format === "html" ? "report" : format.toUpperCase()}
              </Button>
            ))}
            <Button id="print" act={when(true, () => print())}>
              Print
            </Button>
          </div>
          {lead}
          {!foreign && <Glossary text={words} />}
          <Fragment html={html} busy={report.busy} />
        </section>
      </div>
    </Labels.Provider>
  );
}

/** Shows a report, whose text the engine has escaped. An old one is plainly so. */
export function Fragment({ html, busy }: { html: string; busy: boolean }): VNode {
  return <div id="answer" aria-busy={busy} dangerouslySetInnerHTML={{ __html: html }} />;
}
