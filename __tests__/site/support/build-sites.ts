import fs from "node:fs";
import path from "node:path";
import { groupBy } from "../../../src/lib/util/group-by";
import { cachedBundle } from "../../../src/node/admin/cached-bundle";
import { findBrowser } from "../../../tools/browser";
import { hashInputs, prepareWorkspace, PROJECT_ROOT } from "../../../tools/workspace";
import { writeEdgeContent } from "./edge-content";
import { buildAndKeep, keptFolder, type SiteName, SITES } from "./sites";

const ALL: SiteName[] = ["shipped", "demo", "edge"];

/** `SITES=demo,edge` builds only those, and `SITES=none` nothing. The others are served as they were last built. */
function wantedSites(): SiteName[] {
  const names = process.env.SITES?.split(",").map((name) => name.trim()) ?? ALL;
  const unknown = names.find((name) => name !== "none" && !(name in SITES));
  if (unknown !== undefined) throw new Error(`SITES names "${unknown}". Use ${ALL.join(", ")} or none.`);
  return ALL.filter((name) => names.includes(name));
}

async function buildUnlessCurrent(name: SiteName) {
  const { workspace, env } = SITES[name];
  if (name === "edge") await writeEdgeContent(env.CONTENT_DIR);
  const stampFile = `${keptFolder(name)}.hash`;
  const inputs = await hashInputs(path.resolve(PROJECT_ROOT, env.CONTENT_DIR));
  const stamp = JSON.stringify([inputs, env, process.version, new Date().toDateString()]);
  if ([stampFile, keptFolder(name)].every(fs.existsSync) && fs.readFileSync(stampFile, "utf8") === stamp)
    return;

  process.stderr.write(`\nBuilding the ${name} site for the browser tests.\n`);
  await prepareWorkspace(path.basename(workspace));
  await buildAndKeep(name, env, { workspace });
  fs.writeFileSync(stampFile, stamp);
}

/** Jest's global setup. The demo is built over the shipped site, as by an editor who switches folders. */
export default async function buildSites() {
  // A missing browser is worth knowing about before the wait for the builds.
  await findBrowser();
  // Tailwind cannot run inside a test, so the editor's tests take their bundle from the cache.
  await cachedBundle();
  // A build keeps about one core busy, so the workspaces build side by side.
  const queues = groupBy(wantedSites(), (name) => SITES[name].workspace).values();
  await Promise.all(
    [...queues].map(async (names) => {
      for (const name of names) await buildUnlessCurrent(name);
    }),
  );
}
