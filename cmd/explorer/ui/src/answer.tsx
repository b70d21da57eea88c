import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Asking, useAsking } from "./engine/engine";
import type { Format } from "./engine/protocol";
import type { Request } from "./engine/types";
import { FaultList, type GoTo } from "./faults";
import { Button, Labels } from "./forms/control";
import { Glossary } from "./glossary";
import type { Report } from "./report";
import { save } from "./save";
import type { Values } from "./state/address";
import { Status } from "./status";

/** The same question as a file, with the trials that the page shows. */
function asFile({ request, reply }: Report, format: Format): Request {
  const trials = reply?.reduced ? [{ name: "trials", value: String(reply.reduced) }] : [];
  return { ...request, format, fields: [...request.fields, ...trials] };
}

function useDownload(report: Report): [Asking, (format: Format) => void] {
  const [request, setRequest] = useState<Request & { serial: number }>();
  const asking = useAsking(request);
  const text = asking.isCurrent ? asking.reply?.text : undefined;
  useEffect(() => {
    if (request && text !== undefined) save(`fateroll-${request.command.replace(" ", "-")}.${request.format}`, text);
    if (text !== undefined || asking.cancelled) setRequest(undefined);
  }, [request, text, asking.cancelled]);
  return [asking, (format) => setRequest({ ...asFile(report, format), serial: Date.now() })];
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
  /** It follows the answer's first lines. */
  lead?: ComponentChildren;
  goTo?: GoTo;
  children: ComponentChildren;
};

/** A form beside its answer. */
export function Workbench({ title, intro, labels, report, checkable, foreign, lead, goTo, children }: Props): VNode {
  const [download, startDownload] = useDownload(report);
  const html = report.reply?.text ?? "";
  const words = useMemo(() => html.replace(/<[^>]*>/g, " "), [html]);
  const result = useRef<HTMLElement>(null);
  const answered = report.isCurrent ? JSON.stringify({ ...report.request, depth: undefined }) : undefined;
  useEffect(() => void (answered && result.current?.scrollTo(0, 0)), [answered]);
  return (
    <Labels.Provider value={labels}>
      <div class="workbench">
        <section class="form" aria-label="The question">
          <h1>{title}</h1>
          <p>{intro}</p>
          {children}
        </section>
        <section ref={result} class="result" aria-label="The answer">
          <Status
            asking={download.busy || download.reply?.faults ? download : { ...report, reply: { faults: report.faults } }}
            doing={report.isRough ? "Refining…" : undefined}
          >
            <span class="gist">{report.reply?.gist ?? report.reply?.reading?.[0]}</span>
            <Button act={() => document.getElementById("answer")?.scrollIntoView()}>See all</Button>
          </Status>
          <FaultList faults={report.faults} goTo={goTo} />
          <Answer report={report}>
            {lead}
            <Actions report={report} checkable={checkable} download={startDownload} />
          </Answer>
          {!foreign && <Glossary text={words} />}
        </section>
      </div>
    </Labels.Provider>
  );
}

function Actions({ report, checkable, download }: { report: Report; checkable?: boolean; download: (format: Format) => void }): VNode {
  const when = (holds: boolean, act: () => void): (() => void) | undefined => (holds && report.isCurrent && !report.busy ? act : undefined);
  const { depth, command } = report.request;
  return (
    <div class="actions">
      {checkable && (
        <Button id="simulate" act={when(!depth, () => report.deepen("checked"))}>
          Check by simulation
        </Button>
      )}
      {!checkable && command !== "replay" && Boolean(report.reply?.reduced) && (depth !== "thorough" || report.busy) && (
        <Button id="deepen" act={when(true, () => report.deepen("thorough"))}>
          Run more trials
        </Button>
      )}
      {(["html", "csv", "json"] as const).map((format) => (
        <Button key={format} id={`download-${format}`} act={when(true, () => download(format))}>
          Save {format === "html" ? "report" : format.toUpperCase()}
        </Button>
      ))}
      <Button id="print" act={when(true, () => print())}>
        Print
      </Button>
    </div>
  );
}

/** Shows a report, whose text the engine has escaped, with some controls after its first lines. */
function Answer({ report: { reply, busy, isCurrent, isRough, cancelled }, children }: { report: Report; children: ComponentChildren }): VNode {
  const [head = "", rest] = reply?.text?.split("</header>") ?? [];
  return (
    <div id="answer" aria-busy={busy} class={isCurrent || cancelled ? "" : "old"}>
      {head && (
        <>
          {!isCurrent && cancelled && <p class="caution">This answer is for the earlier input.</p>}
          {isRough && <p class="caution">A rough first answer, from few trials.</p>}
          <div dangerouslySetInnerHTML={{ __html: head }} />
          {children}
          <div dangerouslySetInnerHTML={{ __html: `<article class="report">${rest}` }} />
        </>
      )}
    </div>
  );
}
