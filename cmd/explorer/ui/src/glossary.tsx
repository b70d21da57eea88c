import type { VNode } from "preact";

const terms: [term: string, meaning: string][] = [
  ["ML", "Mastery Level: how good someone is at a skill. A d100 at or under it succeeds."],
  ["EML", "Effective Mastery Level: the ML after modifiers, never below 5 or above 95."],
  ["CF", "A critical failure: a failed roll that ends in 0 or 5."],
  ["F", "A failure."],
  ["S", "A success."],
  ["CS", "A critical success: a successful roll that ends in 0 or 5. Fate can raise it to CS+1 or CS+2."],
  ["Fate Roll", "A second d100, which a player may choose to roll after a test. If it succeeds, the test rises by a level or two."],
  ["Fate Point", "What a Fate Roll needs, and may cost. Characters hold few."],
  ["Aura", "The attribute that sets the chance of a Fate Roll."],
  ["sunsign", "The sign of birth, which modifies Fate Rolls by the kind of skill."],
  ["star", "A measure of how well a test was won: one for each level by which it was."],
  ["policy", "When a player chooses to call on Fate."],
  ["score", "The tests won, each counted by how much is at stake."],
  ["trial", "One playing of the whole thing, with simulated dice."],
  ["percentage point", "The difference between two chances: from 70% to 85% is 15."],
  ["±", "How far a simulated figure may be from the true one, 19 times in 20."],
];

/** Explains those of the terms that some text uses. */
export function Glossary({ text }: { text: string }): VNode | null {
  const uses = (term: string): boolean => new RegExp(`(^|[^\\p{L}])${term}s?($|[^\\p{L}])`, term === term.toUpperCase() ? "u" : "iu").test(text);
  const used = terms.filter(([term]) => uses(term));
  const named = used.slice(0, 3).map(([term]) => term);
  return used.length === 0 ? null : (
    <details class="glossary">
      <summary>What the words mean: {[...named, ...(used.length > named.length ? ["…"] : [])].join(", ")}</summary>
      <dl>
        {used.map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
