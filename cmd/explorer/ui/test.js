// Runs the tests that need no browser. The page would give them its catalogue.
import { build } from "esbuild";

const { outputFiles } = await build({ entryPoints: ["src/sheet/sheet.test.ts"], bundle: true, format: "esm", external: ["node:*"], write: false });
Object.assign(globalThis, { document: { getElementById: () => ({ textContent: '{"folds": {}}' }) } });
await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0]?.text ?? "").toString("base64")}`);
