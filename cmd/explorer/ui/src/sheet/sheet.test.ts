import assert from "node:assert/strict";
import { test } from "node:test";
import type { Plain } from "./nodes";
import { type Path, Sheet } from "./sheet";

const lines = `# The opening
name: Try   # aligned

characters:
  # About Wren
  - name: Wren
    aura: 012    # a comment
    skills:
      Language: Hârnic: 70

      Stealth: 50
  - {name: Tam, aura: 9,
     skills: {Melee: 50, Dodge: 40}}   # wrapped
steps:
# - {test: Old}
- test: Stealth
  who: [Wren, Tam]
  on_win:
    - fight: [Wolf: 1, Bandit]
      label:
- {end: done}
# The close
`;

function edited(make: (sheet: Sheet) => void, source = lines): string {
  const sheet = new Sheet(source);
  make(sheet);
  return sheet.source;
}

test("an edit changes only what was edited", () => {
  const cases: [(sheet: Sheet) => void, string, string][] = [
    [(s) => s.set(["characters", 0, "aura"], "14"), "aura: 012", "aura: 14"],
    [(s) => s.set(["characters", 0, "skills", "Language (Hârnic)"], "40"), "Hârnic: 70", "Hârnic: 40"],
    [(s) => s.set(["characters", 1, "weapon"], "Club"), "40}}", "40}, weapon: Club}"],
    [(s) => s.set(["characters", 0, "weapon"], "a: b"), "Stealth: 50\n", 'Stealth: 50\n    weapon: "a: b"\n'],
    [(s) => s.remove(["characters", 0, "aura"]), "aura: 012    #", "#"],
    [(s) => s.remove(["characters", 1, "skills", "Dodge"]), ", Dodge: 40", ""],
    [(s) => s.remove(["steps", 1]), "- {end: done}\n", ""],
    [(s) => s.renameKey(["characters", 1, "skills", "Dodge"], "Shock"), "Dodge", "Shock"],
    [(s) => s.append(["steps"], { rest: "7" }), "done}\n", "done}\n- rest: 7\n"],
  ];
  for (const [make, before, after] of cases) assert.equal(edited(make), lines.replace(before, after));
  assert.match(
    edited((s) => s.remove(["steps", 0])),
    /steps:\n# - {test: Old}\n- {end/,
  );
});

test("an edit that must drop a comment says so", () => {
  const sheet = new Sheet(lines);
  sheet.set(["name"], "Other");
  assert.ok(!sheet.isLossy);
  sheet.set(["characters"], [{ name: "Odo" }]);
  assert.ok(sheet.isLossy);
});

const shared = "a: &one {x: 1, y: [2, 3]}\nb:\n  <<: *one\n  z: 4\nc:\n  - *one\n  - &two\n    p: 5\n    q: 6\n  - *two\nd:\n  e: 7 # alone\n";

type Holder = Record<string | number, Plain>;

const pathsOf = (value: Plain, above: Path = []): Path[] =>
  typeof value === "string"
    ? []
    : Object.entries(value).flatMap(([key, inner]) => {
        const path = [...above, Array.isArray(value) ? Number(key) : key];
        return [path, ...pathsOf(inner, path)];
      });

const at = (root: Plain, path: Path): Holder => path.reduce((value, step) => value[step] as Holder, root as Holder);

function removeFrom(root: Plain, path: Path): void {
  const above = path.slice(0, -1);
  const holder = at(root, above);
  if (Array.isArray(holder)) holder.splice(Number(path.at(-1)), 1);
  else delete holder[String(path.at(-1))];
  if (Object.keys(holder).length === 0 && typeof above.at(-1) === "string") removeFrom(root, above);
}

test("any edits give what they would to plain values", () => {
  let state = 1;
  const pick = <T>(all: T[]): T => {
    state = (state * 48271) % 2147483647;
    return all[state % all.length] as T;
  };
  const values: Plain[] = ["7", "", "a, b", "null", "# no", { k: "1" }, ["x", "y"], [{ k: "1", l: { m: "2" } }], { k: [{ l: "1" }] }];
  for (let round = 0; round < 400; round++) {
    const sheet = new Sheet(pick([lines, shared]));
    const want = sheet.plain([]);
    for (let edit = 0; edit < 6 && pathsOf(want).length > 3; edit++) {
      // A change within an anchor is meant to reach its aliases, which plain values would not show.
      const isAnchor = (path: Path): boolean => /&/.test(sheet.source) && (path[0] === "a" || (path[0] === "c" && path.length > 1));
      const path = pick(pathsOf(want).filter((path) => !isAnchor(path.slice(0, -1))));
      const [before, value, target] = [sheet.source, structuredClone(pick(values)), at(want, path)];
      const kind = isAnchor(path) ? "remove" : pick(["set", "remove", "add", "swap"]);
      if (kind === "remove") {
        sheet.remove(path);
        removeFrom(want, path);
      } else if (kind === "swap" && Array.isArray(target) && target.length > 1) {
        sheet.swap(path, 0, 1);
        target.splice(0, 2, target[1], target[0]);
      } else if (kind === "add" && Array.isArray(target)) {
        sheet.append(path, value);
        target.push(value);
      } else if (kind === "add" && typeof target === "object") {
        sheet.set([...path, `new ${edit}`], value);
        target[`new ${edit}`] = value;
      } else {
        sheet.set(path, value);
        at(want, path.slice(0, -1))[path.at(-1) ?? ""] = value;
      }
      const story = `${kind} ${path} ${JSON.stringify(value)}\n${before}\nbecame\n${sheet.source}`;
      assert.ok(sheet.isReadable, story);
      assert.deepEqual(sheet.plain([]), want, story);
    }
  }
});
