import type { VNode } from "preact";
import type { Report } from "../answer";
import type { Offer } from "../engine/types";
import { Button } from "../forms/control";
import type { Work } from "../state/work";
import { pathOf } from "./cast";
import type { Sheet } from "./sheet";

function apply(sheet: Sheet, { skill, edits }: Offer): void {
  for (const { Who, Key, Value } of edits) {
    const character = pathOf(sheet, "characters", Who);
    if (!character) continue;
    const path = skill ? [...character, "skills", Key] : [...character, Key];
    sheet.setOrRemove(skill && sheet.isMapping(path) ? [...path, "ml"] : path, Value === "none" ? "" : Value);
  }
}

const shownAtFirst = 3;

/** A button for each change that would help, the best first. */
export function Offers({ report, work }: { report: Report; work: Work }): VNode | null {
  const offers = (work.sheet && report.reply?.offers)?.map((offer) => (
    <p key={offer.words}>
      <Button label={`Apply ${offer.words}`} act={report.busy ? undefined : () => work.change((sheet) => apply(sheet, offer))}>
        Apply
      </Button>
      {offer.words}
    </p>
  ));
  return !offers ? null : (
    <div class="offers">
      {offers.slice(0, shownAtFirst)}
      <details class="more" hidden={offers.length <= shownAtFirst}>
        <summary>Other changes to apply</summary>
        {offers.slice(shownAtFirst)}
      </details>
    </div>
  );
}
