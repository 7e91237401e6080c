import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import type { Bench } from "../bench";
import { measureSeconds, median, repeat, type Row } from "../rows";
import { LIMITS } from "../targets";

const DAYS = ["2030-08-26", "2030-08-27", "2030-08-28", "2030-08-29", "2030-08-30"];
const SLOTS_A_DAY = 20;

/** What the command may take, in seconds, by the number of sessions. */
const SIZES = [
  { sessions: 1400, limit: 2 },
  { sessions: 14_000, limit: 9 },
];

function generateProgrammeSheet(sessions: number): string {
  const rows = Array.from({ length: sessions }, (_, at) => {
    const slot = Math.floor(at / DAYS.length) % SLOTS_A_DAY;
    const time = `${9 + Math.floor(slot / 2)}:${slot % 2 ? "30" : "00"}`;
    const room = Math.floor(at / DAYS.length / SLOTS_A_DAY);
    return `${DAYS[at % DAYS.length]},${time},30,Room ${room},Talk ${at},Speaker ${at},"What talk ${at} is about, in a sentence."`;
  });
  return ["Date,Start,Minutes,Room,Title,Speaker,Abstract", ...rows].join("\n");
}

/** The seconds that the whole command takes to bring a programme into an empty edition. */
async function timeImport(folder: string, sessions: number): Promise<number> {
  const content = path.join(folder, "content");
  const sheet = path.join(folder, "programme.csv");
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(path.join(content, "2030"), { recursive: true });
  fs.writeFileSync(path.join(content, "site.json"), JSON.stringify({ currentEdition: 2030, navigation: [] }));
  fs.writeFileSync(
    path.join(content, "2030", "event.json"),
    JSON.stringify({ name: "Trial", timeZone: "Europe/Lisbon", days: DAYS }),
  );
  fs.writeFileSync(sheet, generateProgrammeSheet(sessions));

  const command = ["src/cli/congress.js", "import", "schedule", sheet];
  const seconds = await measureSeconds(() =>
    promisify(execFile)(process.execPath, command, { env: { ...process.env, CONTENT_DIR: content } }),
  );
  const written = JSON.parse(
    fs.readFileSync(path.join(content, "2030", "schedule.json"), "utf8"),
  ) as unknown[];
  if (written.length !== sessions)
    throw new Error(`The import gave ${written.length} sessions, not ${sessions}.`);
  return seconds;
}

export async function benchImport(bench: Bench): Promise<Row[]> {
  const rows: (Row & { value: number })[] = [];
  for (const { sessions, limit } of SIZES) {
    const readings = await repeat(bench.settings.runs, () => timeImport(bench.scratch("import"), sessions));
    const subject = `${sessions.toLocaleString("en")} sessions`;
    rows.push({
      measure: "Import",
      subject,
      unit: "ms",
      target: limit * 1000,
      value: median(readings) * 1000,
      readings,
    });
  }
  const [small, large] = rows.map(({ value }) => value);
  const value = (large ?? NaN) / (small ?? NaN);
  return [
    ...rows,
    {
      measure: "Import",
      subject: "ten times the sessions",
      unit: "ratio",
      target: LIMITS.tenfoldCost,
      value,
    },
  ];
}
