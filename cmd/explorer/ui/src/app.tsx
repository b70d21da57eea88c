import type { ComponentType, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "./catalogue";
import type { Example } from "./engine/types";
import { Button } from "./forms/control";
import { Compare } from "./pages/compare";
import { D10 } from "./pages/d10";
import { Fight } from "./pages/fight";
import { Odds } from "./pages/odds";
import { Rules } from "./pages/rules";
import { Scenario } from "./pages/scenario";
import { Start } from "./pages/start";
import { Table } from "./pages/table";
import { type Address, hrefOf, isArrival, readAddress, type Values, writeAddress } from "./state/address";
import { houseRules, ownRules, ownScenario, type PageProps } from "./state/context";
import type { Draft } from "./state/history";
import { keep, load } from "./state/store";
import { useWork, type Work } from "./state/work";

type Page = { name: string; title: string; View: ComponentType<PageProps>; usesScenario?: boolean };

const start: Page = { name: "", title: "Start", View: Start };
const pages: Page[] = [
  start,
  { name: "fight", title: "Fight", View: Fight, usesScenario: true },
  { name: "scenario", title: "Scenario", View: Scenario, usesScenario: true },
  { name: "table", title: "At the table", View: Table, usesScenario: true },
  { name: "odds", title: "Odds", View: Odds },
  { name: "compare", title: "Compare", View: Compare },
  { name: "rules", title: "House rules", View: Rules },
  { name: "d10", title: "d10", View: D10 },
];

const arrived = readAddress();
const arrival = isArrival();

function draftOf(name: string, examples: Example[], example: string | undefined, own?: string): Draft | undefined {
  const text = own ?? examples.find((known) => known.name === example)?.text;
  return text === undefined ? undefined : { name, text };
}

function useScenario(): Work {
  const first = draftOf(ownScenario, catalogue.scenarios, "ambush") ?? { name: ownScenario, text: "" };
  const { scenario, fight } = arrived.texts;
  const addressed = draftOf(ownScenario, catalogue.scenarios, arrived.fields.builtin, scenario);
  return useWork("scenario", catalogue.scenarios, first, addressed && fight ? { ...addressed, fight } : addressed, arrival);
}

function useHouseRules(): Work {
  const first = { name: ownRules, text: catalogue.rules[0]?.text ?? "" };
  return useWork("house rules", catalogue.rules, first, draftOf(ownRules, [], undefined, arrived.texts.house), arrival);
}

const withoutBuiltin = ({ builtin: _, ...fields }: Values): Values => fields;

/** Drops the settings that were for one scenario, and keeps the questions. */
function forAnyScenario(all: Record<string, Values>): Record<string, Values> {
  const questions = (fields: Values = {}): Values => Object.fromEntries(Object.entries(fields).filter(([name]) => ["command", "question"].includes(name)));
  return { ...all, scenario: questions(all.scenario), fight: questions(all.fight), table: {} };
}

function Offered({ work: { offer }, what }: { work: Work; what: string }): VNode | null {
  return !offer ? null : (
    <div class="reading offered" role="alert">
      <p>This link holds another {what}. Your own is shown, and has not been touched.</p>
      <div class="actions">
        <Button act={offer.accept}>Open the link’s</Button>
        <Button act={offer.decline}>Keep mine</Button>
      </div>
    </div>
  );
}

export function App(): VNode {
  const [name, setName] = useState(arrived.page);
  const [allFields, setAllFields] = useState<Record<string, Values>>(() => ({
    ...load("sessionStorage", "fields"),
    [arrived.page]: withoutBuiltin(arrived.fields),
  }));
  useEffect(() => void keep("sessionStorage", "fields", allFields), [allFields]);
  const scenario = useScenario();
  const house = useHouseRules();
  const origin = useRef(scenario.origin);
  if (origin.current !== scenario.origin) {
    origin.current = scenario.origin;
    setAllFields(forAnyScenario);
  }
  const page = pages.find((known) => known.name === name) ?? start;
  const fields = allFields[page.name] ?? {};

  const address: Address = { page: page.name, fields: { ...fields }, texts: {} };
  const usesScenario = page.usesScenario || fields.bed !== undefined;
  if (page.name === "fight") address.texts.fight = scenario.encounter.source;
  if (usesScenario && scenario.example) address.fields.builtin = scenario.example.name;
  else if (usesScenario) address.texts.scenario = scenario.text;
  if (page.name === "rules" || fields.rules?.includes(houseRules)) address.texts.house = house.text;

  useEffect(() => {
    document.title = `${page.title} · fateroll`;
    // Some browsers allow only a few changes a second.
    const timer = setTimeout(() => writeAddress(address, "replaceState"), isArrival() ? 0 : 150);
    return () => clearTimeout(timer);
  });

  useEffect(() => {
    function follow(): void {
      if (isArrival()) location.reload();
      else setName(readAddress().page);
    }
    function navigate(event: MouseEvent): void {
      const to = event.target instanceof Element ? event.target.closest<HTMLElement>("a[data-page]")?.dataset.page : undefined;
      if (to === undefined || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      writeAddress({ page: to, fields: {}, texts: {} }, "pushState");
      setName(to);
      scrollTo(0, 0);
      document.querySelector("main")?.focus({ preventScroll: true });
    }
    // A file dropped beside its mark would otherwise replace the page.
    const stay = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    addEventListener("popstate", follow);
    addEventListener("click", navigate);
    addEventListener("dragover", stay);
    addEventListener("drop", stay);
  }, []);

  const setFields: PageProps["setFields"] = (changes) =>
    setAllFields((all) => {
      const kept = Object.entries({ ...all[page.name], ...changes }).flatMap(([field, value]) => (value === undefined ? [] : [[field, value]]));
      return { ...all, [page.name]: Object.fromEntries(kept) };
    });

  return (
    <>
      <nav aria-label="Pages">
        <strong>fateroll</strong>
        {pages.map((link) => (
          <a key={link.name} data-page={link.name} href={hrefOf({ page: link.name, fields: {}, texts: {} })} aria-current={link === page ? "page" : undefined}>
            {link.title}
          </a>
        ))}
      </nav>
      <main tabIndex={-1}>
        <Offered work={scenario} what="party or scenario" />
        <Offered work={house} what="set of house rules" />
        <page.View fields={fields} setFields={setFields} scenario={scenario} house={house} />
      </main>
    </>
  );
}
