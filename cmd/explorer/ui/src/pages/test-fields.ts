import { looks } from "../forms/looks";
import type { Field } from "../forms/question";
import type { Values } from "../state/address";

/** The rarely needed parts of one test. */
export function circumstances(fields: Values): Field[] {
  const opposed = Boolean(fields.against?.trim());
  const all: Field[] = [
    { name: "bonus", label: "Bonus to the Fate Roll", help: "Added to its chance, as a runecasting or an attuned diviner would.", hint: "0" },
    { name: "ties", ...looks.ties, applies: opposed },
    { name: "goal", ...looks.goal, applies: opposed },
    { name: "policy", ...looks.policy },
    { name: "on-critical", ...looks.onCritical },
  ];
  return all.map((field) => ({ ...field, folded: true }));
}
