#!/usr/bin/env node
// Runs a Go program that was built for a browser, with the SIMD kernel: go test -exec THIS.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { link } from "./src/engine/link.js";

Object.assign(globalThis, { fs, path });
await import(pathToFileURL(path.join(execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim(), "lib/wasm/wasm_exec.js")).href);

/** @type {(file: string | URL) => Promise<WebAssembly.Module>} */
const compile = (file) => WebAssembly.compile(fs.readFileSync(file));
const [program = "", ...parameters] = process.argv.slice(2);
const go = Object.assign(new Go(), { argv: [program, ...parameters], exit: process.exit });
await go.run(await link(await compile(program), await compile(new URL("../../../sim/kernel/vector.wasm", import.meta.url)), go.importObject));
