import fs from "node:fs/promises";
import path from "node:path";
import { DEMO_DIR } from "../../src/node/settings";
import { getErrorMessage } from "../../src/content/wording";
import { findBrowser } from "../browser";
import { prepareWorkspace } from "../workspace";
import { Bench, progress } from "./bench";
import { describeConditions } from "./conditions";
import { outlineContent } from "./content";
import { benchCommand, type Options, type PartName } from "./options";
import { bytesPart } from "./parts/bytes";
import { editorPart } from "./parts/editor";
import { galleryPart } from "./parts/gallery";
import { importPart } from "./parts/import";
import { largeEditionPart } from "./parts/large-edition";
import { lighthousePart } from "./parts/lighthouse";
import { programmePart } from "./parts/programme";
import { rebuildPart } from "./parts/rebuild";
import { scalePart, talksPart } from "./parts/scale";
import { searchPart } from "./parts/search";
import { publishPart, startPart } from "./parts/waiting";
import { measureSeconds, type Row, table, verdict } from "./rows";

const PARTS: Record<PartName, (bench: Bench) => Promise<Row[]>> = {
  lighthouse: lighthousePart,
  bytes: bytesPart,
  search: searchPart,
  gallery: galleryPart,
  rebuild: rebuildPart,
  start: startPart,
  publish: publishPart,
  scale: scalePart,
  talks: talksPart,
  "large-edition": largeEditionPart,
  programme: programmePart,
  editor: editorPart,
  import: importPart,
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
    // After each part, so that a run that is stopped keeps what it has measured.
    const results = rows.map((row) => ({ verdict: verdict(row), ...row }));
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

main(benchCommand().parse().opts<Options>()).catch((error: unknown) => {
  console.error(getErrorMessage(error));
  process.exitCode = 1;
});
