import { execFileSync } from "node:child_process";

/** Tailwind hooks into Node's loader, which Jest refuses, so it runs in a process of its own. */
export function previewAssets() {
  const code = `require("./src/node/admin/preview-bundle").previewAssets().then((assets) => console.log(JSON.stringify(assets)))`;
  return JSON.parse(
    execFileSync(process.execPath, [require.resolve("tsx/cli"), "-e", code], { encoding: "utf8" }),
  );
}
