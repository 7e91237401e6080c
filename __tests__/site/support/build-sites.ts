import { findBrowser } from "../../../tools/browser";
import { prepareWorkspace } from "../../../tools/workspace";
import { writeEdgeContent } from "./edge-content";
import { buildAndKeep, SITES, WORKSPACE_NAME } from "./sites";

/** Jest's global setup. The sites are built one over another, as an editor who switches folders would. */
export default async function buildSites() {
  process.env.CHROME_PATH = await findBrowser();
  await prepareWorkspace(WORKSPACE_NAME);
  await writeEdgeContent(SITES.edge.env.CONTENT_DIR);
  for (const name of ["demo", "shipped", "edge"] as const) {
    process.stderr.write(`\nBuilding the ${name} site for the browser tests.`);
    await buildAndKeep(name, SITES[name].env);
  }
  process.stderr.write("\n");
}
