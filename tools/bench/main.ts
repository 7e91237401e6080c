import fs from "node:fs/promises";
import path from "node:path";
import { DEMO_DIR } from "../../src/node/settings";
import { getErrorMessage } from "../../src/content/wording";
import { findBrowser } from "../browser";
import { prepareWorkspace } from "../workspace";
import { Bench, progress } from "./bench";
import { describeConditions } from "./conditions";
import { outlineContent } from "./content";
import { createBenchCommand, type Options, type PartName } from "./options";
import { benchBytes } from "./parts/bytes";
import { benchEditor } from "./parts/editor";
import { benchGallery } from "./parts/gallery";
import { benchImport } from "./parts/import";
import { benchImportSite } from "./parts/import-site";
import { benchLanguages } from "./parts/languages";
import { benchLargeEdition } from "./parts/large-edition";
import { benchLighthouse } from "./parts/lighthouse";
import { benchProgramme } from "./parts/programme";
import { benchRebuild } from "./parts/rebuild";
import { benchScale, benchTalks } from "./parts/scale";
import { searchPart } from "./parts/search";
import { benchSiteSearch } from "./parts/site-search";
import { publishPart, startPart } from "./parts/waiting";
import { measureSeconds, type Row, table, getVerdict } from "./rows";

const PARTS: Record<PartName, (bench: Bench) => Promise<Row[]>> = {
  lighthouse: benchLighthouse,
  bytes: benchBytes,
  search: searchPart,
  "site-search": benchSiteSearch,
  languages: benchLanguages,
  gallery: benchGallery,
  rebuild: benchRebuild,
  start: startPart,
  publish: publishPart,
  scale: benchScale,
  talks: benchTalks,
  "large-edition": benchLargeEdition,
  programme: benchProgramme,
  editor: benchEditor,
  import: benchImport,
  "import-site": benchImportSite,
};

/** A missed target is a result, and only a part that could not be measured fails the command. */
async function measure(bench: Bench, options: Options): Promise<void> {
  const conditions = await describeConditions(bench);
  const rows: Row[] = [];
  const failures: { part: PartName; message: string }[] = [];
  for (const part of options.only) {
    try {
      const seconds = await measureSeconds(async () => rows.push(...(await PARTS[part](bench))));
      progress(`${part} took ${Math.round(seconds)} s`);
    } catch (error) {
      progress(`${part} failed: ${getErrorMessage(error)}`);
      failures.push({ part, message: getErrorMessage(error) });
    }
    // Write the results after each part, so that an interrupted run keeps them.
    const results = rows.map((row) => ({ verdict: getVerdict(row), ...row }));
    await fs.writeFile(options.out, `${JSON.stringify({ ...conditions, results, failures }, null, 2)}\n`);
  }

  console.log(
    `\n${table(rows)}\nTimes are the median of ${options.runs} run(s); a cold build is timed once.`,
  );
  const lacking = options.pages.filter((name) => !bench.settings.content.paths[name]);
  if (lacking.length > 0) console.log(`Not in this content, so not measured: ${lacking.join(", ")}.`);
  if (failures.length > 0) {
    console.log(`Failed, so not measured: ${failures.map(({ part }) => part).join(", ")}.`);
    process.exitCode = 1;
  }
  console.log(`Every reading is in ${options.out}.`);
}

async function main(options: Options): Promise<void> {
  const bench = new Bench({
    ...options,
    content: outlineContent(path.resolve(process.env.CONTENT_DIR?.trim() || DEMO_DIR)),
    browserPath: await findBrowser(),
    workspace: await prepareWorkspace(options.workspace),
  });
  try {
    await measure(bench, options);
  } finally {
    await bench.close();
  }
}

main(createBenchCommand().parse().opts<Options>()).catch((error: unknown) => {
  console.error(getErrorMessage(error));
  process.exitCode = 1;
});
