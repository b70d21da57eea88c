import type { ComponentType, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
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
import { bedOf, houseRules, type PageProps } from "./state/context";
import { keep, load } from "./state/store";
import type { Work } from "./state/work";
import { arrived, isOneRuleSet, useChosenRules, useHouseRules, useScenario } from "./state/works";

type Page = { name: string; title: string; View: ComponentType<PageProps>; usesScenario?: boolean; hasBed?: boolean; usesRules?: boolean };

const start: Page = { name: "", title: "Start", View: Start };
const pages: Page[] = [
  start,
  { name: "fight", title: "Fight", View: Fight, usesScenario: true, usesRules: true },
  { name: "scenario", title: "Scenario", View: Scenario, usesScenario: true, usesRules: true },
  { name: "table", title: "At the table", View: Table, usesScenario: true, usesRules: true },
  { name: "odds", title: "Odds", View: Odds, usesRules: true },
  { name: "compare", title: "Compare", View: Compare, hasBed: true, usesRules: true },
  { name: "rules", title: "House rules", View: Rules, hasBed: true },
  { name: "d10", title: "d10", View: D10 },
];

/** A link that names no scenario is not about the one that this browser has. */
function arrivedFields(): Values {
  const { builtin: _, ...fields } = arrived.fields;
  const isLink = Object.keys({ ...fields, ...arrived.texts }).length > 0;
  return isLink && pages.some(({ name, hasBed }) => name === arrived.page && hasBed) ? { bed: "", ...fields } : fields;
}

/** A page's own choice of one rule set lapses once another is made anywhere. */
function underRules({ rules: own, ...fields }: Values, chosen: string): Values {
  return own === undefined || (isOneRuleSet(own) && own !== chosen) ? fields : { ...fields, rules: own };
}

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
    [arrived.page]: arrivedFields(),
  }));
  useEffect(() => void keep("sessionStorage", "fields", allFields), [allFields]);
  const scenario = useScenario();
  const house = useHouseRules();
  const [rules, choose] = useChosenRules(house);
  const [strayDrop, setStrayDrop] = useState(false);
  const origin = useRef(scenario.origin);
  if (origin.current !== scenario.origin) {
    origin.current = scenario.origin;
    setAllFields(forAnyScenario);
  }
  const page = pages.find((known) => known.name === name) ?? start;
  const fields = underRules(allFields[page.name] ?? {}, rules);

  const address: Address = { page: page.name, fields: { ...fields }, texts: {} };
  if (page.hasBed) address.fields.bed = bedOf({ fields, scenario });
  if (page.usesRules && rules) address.fields.rules ??= rules;
  const usesScenario = page.usesScenario || address.fields.bed;
  if (usesScenario && scenario.example) address.fields.builtin = scenario.example.name;
  else if (usesScenario) address.texts.scenario = scenario.text;
  if (page.name === "rules" || address.fields.rules?.includes(houseRules)) address.texts.house = house.text;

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
      setStrayDrop(false);
      scrollTo(0, 0);
      document.querySelector("main")?.focus({ preventScroll: true });
    }
    // A file dropped beside its mark would otherwise replace the page.
    const stay = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setStrayDrop(event.type === "drop" && !(event.target instanceof Element && event.target.closest(".importing")));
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

  function chooseRules(chosen: string): void {
    if (isOneRuleSet(chosen)) choose(chosen);
    setFields({ rules: chosen || undefined });
  }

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
        {strayDrop && (
          <p class="stray" role="alert">
            Nothing was opened. Drop files on the party or the foes, on the Fight page or the Scenario page.{" "}
            <Button act={() => setStrayDrop(false)}>Close</Button>
          </p>
        )}
        <page.View fields={fields} setFields={setFields} scenario={scenario} house={house} rules={rules} chooseRules={chooseRules} />
      </main>
    </>
  );
}
