import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import sharp from "sharp";
import type { Bench } from "../bench";
import { measureSeconds, type Row } from "../rows";
import { LIMITS } from "../targets";

const PROBE = path.resolve(__dirname, "..", "memory-probe.cjs");
const [PAGES, LIMIT_SECONDS] = [500, 120];

function writeFile(file: string, data: string | Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, data);
}

/** Each page has a menu of 40 links, 30 paragraphs and a photo of its own. */
async function generateOldSite(folder: string, pages: number): Promise<void> {
  const toPath = (page: number): string => (page % pages === 0 ? "/" : `/talk-${page % pages}/`);
  const menu = Array.from({ length: 40 }, (_, at) => `<li><a href="${toPath(at)}">Entry ${at}</a></li>`);
  const noise = { type: "gaussian", sigma: 20 } as const;
  const photo = await sharp({ create: { width: 1200, height: 800, channels: 3, background: "#888", noise } })
    .jpeg()
    .toBuffer();
  for (let page = 0; page < pages; page += 1) {
    const sentences = `This is <b>talk ${page}</b>, which <a href="${toPath(page + 1)}">another</a> follows. `;
    const text = Array.from({ length: 30 }, (_, at) => `<p>Part ${at}. ${sentences.repeat(5)}</p>`);
    writeFile(path.join(folder, `photo-${page}.jpg`), photo);
    writeFile(
      path.join(folder, toPath(page), "index.html"),
      `<title>Talk ${page} | Trial</title><div><ul>${menu.join("")}</ul></div>
       <div><h1>Talk ${page}</h1><img src="/photo-${page}.jpg">${text.join("")}</div><div>© Trial</div>`,
    );
  }
}

async function measureMove(folder: string, pages: number): Promise<{ seconds: number; megabytes: number }> {
  const [old, content, peaks] = [
    path.join(folder, "old"),
    path.join(folder, "content"),
    path.join(folder, "peaks"),
  ];
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(peaks, { recursive: true });
  await generateOldSite(old, pages);
  writeFile(path.join(content, "site.json"), JSON.stringify({ currentEdition: 2030, navigation: [] }));
  writeFile(
    path.join(content, "2030", "event.json"),
    JSON.stringify({ name: "Trial", timeZone: "UTC", days: ["2030-08-26"] }),
  );

  const command = ["--require", PROBE, "src/cli/congress.js", "import", "site", old];
  const env = { ...process.env, CONTENT_DIR: content, PEAK_MEMORY_DIR: peaks };
  const seconds = await measureSeconds(() => promisify(execFile)(process.execPath, command, { env }));
  for (const kind of ["pages", "images"]) {
    const written = fs.readdirSync(path.join(content, "2030", kind)).length;
    if (written !== pages) throw new Error(`The move gave ${written} ${kind}, not ${pages}.`);
  }
  const kibibytes = Math.max(
    ...fs.readdirSync(peaks).map((name) => Number(fs.readFileSync(path.join(peaks, name), "utf8"))),
  );
  return { seconds, megabytes: (kibibytes * 1024) / 1e6 };
}

export async function benchImportSite(bench: Pick<Bench, "scratch">): Promise<Row[]> {
  const small = await measureMove(bench.scratch("import-site"), PAGES / 10);
  const large = await measureMove(bench.scratch("import-site"), PAGES);
  const compare = (measure: string, cost: keyof typeof large, unit: string): Row => ({
    measure,
    subject: "ten times the pages",
    unit: "ratio",
    target: LIMITS.tenfoldCost,
    value: large[cost] / small[cost],
    note: `${Math.round(large[cost])} ${unit} ÷ ${Math.round(small[cost])} ${unit}`,
  });
  return [
    {
      measure: "Moving a site",
      subject: `${PAGES} pages`,
      unit: "ms",
      target: LIMIT_SECONDS * 1000,
      value: large.seconds * 1000,
    },
    compare("Moving a site", "seconds", "s"),
    compare("Memory of a move", "megabytes", "MB"),
  ];
}
