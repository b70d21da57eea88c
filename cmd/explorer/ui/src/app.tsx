import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { catalogue, type Example } from "./catalogue";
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
import { type Draft, useWork, type Work } from "./state/work";

type Page = { name: string; title: string; View: ComponentType<PageProps>; usesScenario?: boolean };

const start: Page = { name: "", title: "Start", View: Start };
const pages: Page[] = [
  start,
  { name: "fight", title: "Fight", View: Fight, usesScenario: true },
  { name: "scenario", title: "Scenario", View: Scenario, usesScenario: true },
  { name: "table", title: "At the table", View: Table, usesScenario: true },
  { name: "odds", title: "Odds", View: Odds },
  { name: "compare", title: "Compare", View: Compare },
  { name: "rules", title: "House rules", View: Rules, usesScenario: true },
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
  return useWork(
    "fateroll scenario",
    catalogue.scenarios,
    first,
    draftOf(ownScenario, catalogue.scenarios, arrived.fields.builtin, arrived.texts.scenario),
    arrival,
  );
}

function useHouseRules(): Work {
  const first = { name: ownRules, text: catalogue.rules[0]?.text ?? "" };
  return useWork("fateroll house rules", catalogue.rules, first, draftOf(ownRules, [], undefined, arrived.texts.house), arrival);
}

const withoutBuiltin = ({ builtin: _, ...fields }: Values): Values => fields;

export function App(): VNode {
  const [name, setName] = useState(arrived.page);
  const [allFields, setAllFields] = useState<Record<string, Values>>({ [arrived.page]: withoutBuiltin(arrived.fields) });
  const scenario = useScenario();
  const house = useHouseRules();
  const page = pages.find((known) => known.name === name) ?? start;
  const fields = allFields[page.name] ?? {};

  const address: Address = { page: page.name, fields: { ...fields }, texts: {} };
  if (page.usesScenario && scenario.example) address.fields.builtin = scenario.example.name;
  else if (page.usesScenario) address.texts.scenario = scenario.text;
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
        <page.View fields={fields} setFields={setFields} scenario={scenario} house={house} />
      </main>
    </>
  );
}
