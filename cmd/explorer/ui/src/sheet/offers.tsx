import type { VNode } from "preact";
import { groupOf } from "../catalogue";
import type { Offer, Write } from "../engine/types";
import { Button, Control } from "../forms/control";
import type { Report } from "../report";
import type { Work } from "../state/work";
import { pathOf } from "./cast";
import type { Path, Sheet } from "./sheet";

/** The mapping that a write is to. A stock foe gets an entry of its own. */
function holderOf(sheet: Sheet, { list, name = "", line, column = 1 }: Write): Path | undefined {
  if (line) return sheet.pathAt(line, column);
  if (list !== "characters" && list !== "foes") return [];
  if (list === "foes" && !pathOf(sheet, list, name)) sheet.append([list], { name, like: name });
  return pathOf(sheet, list, name);
}

/** An attribute's ML could be taken for its score, up to this. */
const highestScore = 30;

function write(sheet: Sheet, holder: Path, { key, value, isSkill }: Write): void {
  const skill = [...holder, "skills", key];
  const isUnclear = groupOf(key) === "attribute" && Number(value) <= highestScore;
  if (isSkill) sheet.set(sheet.isMapping(skill) || isUnclear ? [...skill, "ml"] : skill, value);
  else if (key === "fate_on") sheet.set([...holder, key], value.split("+"));
  else if (value === "none" && ["shield", "wears", "encumbrance"].includes(key)) sheet.remove([...holder, key]);
  else sheet.set([...holder, key], value);
}

function apply(sheet: Sheet, { writes }: Offer): void {
  // Steps are known by their lines, so all are found before any is changed.
  const steps = writes.map((one) => (one.line ? holderOf(sheet, one) : undefined));
  for (const [i, one] of writes.entries()) {
    const holder = one.line ? steps[i] : holderOf(sheet, one);
    if (holder) write(sheet, holder, one);
  }
}

const shownAtFirst = 3;

/** The controls that act on an answer: one for each change that would help, and for each guess that it rests on. */
export function Offers({ report: { reply, isCurrent }, work }: { report: Report; work: Work }): VNode | null {
  const take = (offer: Offer | undefined): void => void (offer && work.change((sheet) => apply(sheet, offer)));
  const offers = reply?.offers?.map((offer) => (
    <p key={offer.words}>
      <Button label={`Apply ${offer.words}`} act={isCurrent ? () => take(offer) : undefined}>
        Apply
      </Button>
      {offer.words}
    </p>
  ));
  if (!work.sheet || (!offers && !reply?.doubts)) return null;
  return offers ? (
    <div class="offers">
      {offers.slice(0, shownAtFirst)}
      <details class="more" hidden={offers.length <= shownAtFirst}>
        <summary>Other changes to apply</summary>
        {offers.slice(shownAtFirst)}
      </details>
    </div>
  ) : (
    <div class="controls doubts">
      <h2 class="whole">The tool had to guess</h2>
      {reply?.doubts?.map(({ words, offers }) => (
        <Control
          key={words}
          label={words}
          help="Your choice is written into the scenario, where the form can change it, and the range narrows."
          choices={[["", "Settle it…"], ...offers.map((offer): [string, string] => [offer.words, offer.words])]}
          value=""
          set={(chosen) => take(offers.find((offer) => offer.words === chosen))}
          disabled={!isCurrent}
          wide
        />
      ))}
    </div>
  );
}
