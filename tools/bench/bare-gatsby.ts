import fs from "node:fs";
import path from "node:path";
import { buildSite, PROJECT_ROOT } from "../workspace";
import { measureSeconds } from "./runs";

const FILES = {
  "package.json": '{ "name": "bare-gatsby", "private": true, "dependencies": { "gatsby": "*" } }',
  "gatsby-config.js": 'process.env.GATSBY_ADAPTERS_MANIFEST = "module.exports = [];";\nmodule.exports = {};',
  "src/pages/index.js":
    'import * as React from "react";\nexport default function Page() { return <h1>Bare</h1>; }',
};

/** Builds a site of one page, with no plugin and no content, in `dir`. What it returns times one more build of it. */
export async function bareGatsby(dir: string): Promise<() => Promise<number>> {
  fs.rmSync(dir, { recursive: true, force: true });
  fs.mkdirSync(path.join(dir, "src/pages"), { recursive: true });
  fs.symlinkSync(path.join(PROJECT_ROOT, "node_modules"), path.join(dir, "node_modules"), "junction");
  for (const [file, text] of Object.entries(FILES)) fs.writeFileSync(path.join(dir, file), text);

  const build = (): Promise<number> =>
    measureSeconds(async () => {
      const { code, output } = await buildSite(dir, {});
      if (code !== 0) throw new Error(`Bare Gatsby failed to build:\n${output}`);
    });
  await build();
  await build();
  return build;
}
