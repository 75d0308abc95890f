// Fails if the browser client uses what Safari 16, Firefox 115 or Chrome 110 lacks.
// Usage: node tools/browser_floor/check.js [FOLDER]

import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { API } from "typescript/sync";
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";

const folder = process.argv[2] ?? "client/sweepmates_client/browser";
const paths = readdirSync(folder, { recursive: true }).map((name) => resolve(folder, name));

const typescript = new API();
const { checker } = typescript
  .createProgram(
    paths.filter((path) => /\.[jt]s$/.test(path)),
    { allowJs: true, checkJs: true, strict: true, lib: ["esnext", "dom"], types: [] },
  )
  .getProject();

for (const path of paths.sort()) {
  /** @type {import("./support.js").Report} */
  const report = (line, what, browsers) => {
    if (browsers.length === 0) return;
    console.log(`${relative(".", path)}:${line}: ${what} is not in ${browsers.join(", ")}`);
    process.exitCode = 1;
  };
  if (path.endsWith(".js")) checkScript(path, readFileSync(path, "utf8"), checker, report);
  if (path.endsWith(".css")) checkStyles(readFileSync(path, "utf8"), report);
}
typescript.close();
