import fs from "node:fs";
import path from "node:path";
import { ProblemList } from "../../../src/content/problem";
import { readJsonFile } from "../../../src/content/read/json-file";
import { isBreak } from "../../../src/lib/programme/sessions";
import { listPath, PAGES } from "../../../src/lib/addresses/routes";
import { diskFolder } from "../../../src/node/disk/disk-folder";
import { dropBuild } from "../../workspace";
import { type Bench, progress } from "../bench";
import { measureBytes } from "../bytes";
import { copyFolder, outlineContent } from "../content";
import { generateMembers, generatePapers, generateSponsors } from "../large-edition";
import type { Row } from "../rows";
import {
  ABSTRACT_QUERY,
  ABSTRACT_STEPS,
  HASTY_STEP,
  PAPER_STEPS,
  measureResponses,
} from "../schedule-timing";

/** Gzipped bytes of all that the page of 1,500 papers needs. */
const PAPERS_PAGE_BUDGET = 200_000;

const BUILD_TIME_LIMIT = 2;
const AMOUNTS = { papers: 1500, members: 600, sponsors: 60 };

/** The chosen content, with these amounts in place of its current edition's lists. Papers are spread over its sessions. */
function writeLargeEdition(bench: Bench): string {
  const { dir: from, year } = bench.settings.content;
  const dir = bench.scratch("large-edition");
  copyFolder(from, dir);
  const schedule =
    readJsonFile(diskFolder(dir), `${year}/schedule.json`, "schedule", new ProblemList()).value ?? [];
  const sessions = schedule.filter((session) => !isBreak(session)).map(({ id }) => id);
  const { sponsors, logos } = generateSponsors(AMOUNTS.sponsors);
  const papers = generatePapers(AMOUNTS.papers).map((paper, index) => ({
    ...paper,
    session: sessions[index % sessions.length],
  }));
  const files = {
    "papers.json": JSON.stringify(papers),
    "committee.json": JSON.stringify(generateMembers(AMOUNTS.members)),
    "sponsors.json": JSON.stringify(sponsors),
    ...logos,
  };
  fs.mkdirSync(path.join(dir, String(year), "logos"), { recursive: true });
  for (const [name, text] of Object.entries(files))
    fs.writeFileSync(path.join(dir, String(year), name), text);
  return dir;
}

async function timeColdBuild(bench: Bench, build: () => Promise<unknown>): Promise<number> {
  await dropBuild(bench.settings.workspace);
  const started = performance.now();
  await build();
  return (performance.now() - started) / 1000;
}

/** What 1,500 papers with abstracts, 600 committee members and 60 sponsors cost the build and a visitor. */
export async function benchLargeEdition(bench: Bench): Promise<Row[]> {
  const large = outlineContent(writeLargeEdition(bench));
  let site = "";
  const usual = await timeColdBuild(bench, () => bench.build(bench.settings.content.dir));
  const seconds = await timeColdBuild(bench, async () => (site = await bench.buildAndServe(large)));

  const schedule = `a schedule with ${AMOUNTS.papers} papers`;
  progress("weighing the papers");
  const bytes = await measureBytes(await bench.browser(), site + listPath("papers", large.year));
  return [
    {
      measure: "Cold build ÷ the usual one",
      subject: `${AMOUNTS.papers} papers, ${AMOUNTS.members} members, ${AMOUNTS.sponsors} sponsors`,
      unit: "ratio",
      target: BUILD_TIME_LIMIT,
      value: seconds / usual,
      note: `${Math.round(seconds)} s ÷ ${Math.round(usual)} s`,
    },
    {
      measure: "Whole page, gzipped",
      subject: `${AMOUNTS.papers} papers`,
      unit: "bytes",
      target: PAPERS_PAGE_BUDGET,
      value: bytes.total,
      readings: bytes,
    },
    ...(await measureResponses(bench, site + PAGES.schedule, schedule, PAPER_STEPS)),
    ...(await measureResponses(bench, site + PAGES.schedule, schedule, [HASTY_STEP])),
    ...(await measureResponses(bench, site + PAGES.schedule + ABSTRACT_QUERY, schedule, ABSTRACT_STEPS)),
  ];
}
