import type { VNode } from "preact";
import { useAsking } from "../engine/engine";
import { entriesOf } from "../engine/protocol";
import { FaultList } from "../faults";
import { Glossary } from "../glossary";
import { hrefOf } from "../state/address";

const tasks: [page: string, question: string, more: string][] = [
  ["fight", "Can my party take this fight?", "Pick the foes, and see who wins and who dies."],
  ["scenario", "Will they make it?", "Build a night’s tests, fights and endings."],
  ["table", "Should I roll, right now?", "Tap the result at the table, and be told."],
  ["odds", "What are the odds of one test?", "Without Fate, and with it."],
  ["compare", "Whom does Fate favour?", "By Aura, skill and sunsign."],
  ["rules", "Is my own rule fair?", "Change the Fate Roll, or search for a fairer one."],
];

const example = { command: "odds", fields: entriesOf({ skill: "Stealth", ml: "70", aura: "12", sunsign: "Tai" }) };

export function Start(): VNode {
  const { reply, busy } = useAsking(example);
  return (
    <div class="start">
      <h1>What is a Fate Roll worth?</h1>
      <p>
        In the tabletop game HârnMaster, a player who has seen a test go badly may risk a scarce Fate Point on a second roll to improve it. fateroll works out
        how much that changes: for one test, a fight, or a whole campaign.
      </p>
      <h2>For example</h2>
      <p>
        Kessa creeps past a guard. Her Stealth has a Mastery Level (ML) of 70, so she needs 70 or less on a d100. She rolls 83, and fails. So she makes a Fate
        Roll, for which her Aura and her sunsign give her a chance of 65. She rolls 43: her failure becomes a success, and she loses a Fate Point.
      </p>
      <div id="answer" class="reading" role="status" aria-busy={busy}>
        <p>{reply?.reading?.[0] ?? (busy && "Working out what that is worth to her…")}</p>
      </div>
      <FaultList faults={reply?.faults ?? []} />
      <Glossary text={`ML EML CF F S CS Fate Roll Fate Point Aura sunsign ${reply?.reading?.[0]}`} />
      <h2>Ask your own question</h2>
      <div class="tasks">
        {tasks.map(([page, question, more]) => (
          <a key={page} data-page={page} href={hrefOf({ page, fields: {}, texts: {} })}>
            <strong>{question}</strong>
            {more}
          </a>
        ))}
      </div>
      <p class="hint">
        Your work is kept in this browser, and is sent to nobody else. fateroll is an unofficial tool, not connected with the games’ publishers.
      </p>
    </div>
  );
}
