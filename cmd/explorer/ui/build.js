// Bundles the sources into ../assets, which is committed so that Go alone builds the product.
import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import manifest from "./package.json" with { type: "json" };

await build({
  entryPoints: { explorer: "src/main.tsx", worker: "src/engine/worker.ts" },
  outdir: "../assets",
  bundle: true,
  minify: true,
  target: "es2022",
  banner: { js: "// Generated from cmd/explorer/ui by go generate. DO NOT EDIT." },
});

/** @type {(name: string) => Promise<string>} */
const notice = async (name) => `===== ${name}: LICENSE =====\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}\n`;
await writeFile("../assets/notices.txt", await Promise.all(Object.keys(manifest.dependencies).map(notice)));
