import { PAGES } from "../../../src/lib/addresses/routes";
import { type Bench, progress } from "../bench";
import { measureBytes } from "../bytes";
import { outlineContent } from "../content";
import type { Row } from "../rows";
import { measureResponses, TALK_STEPS } from "../schedule-timing";
import fs from "node:fs";
import path from "node:path";
import type { Session, Speaker } from "../../../src/content/model";
import { readableIds } from "../../../src/import/values/ids";
import { makeList, createTextWriter } from "../large-edition";

const YEAR = 2030;
const DAYS = makeList(5, (day) => `${YEAR}-03-0${day + 1}`);
const ROOMS = 14;
const SLOTS_IN_A_DAY = 20;

const LARGE_PROGRAMME_TALKS = DAYS.length * ROOMS * SLOTS_IN_A_DAY;

/**
 * Writes a content folder with 1,400 talks over five days in 14 rooms. As in real programmes, a title has about 54
 * letters, a talk 1.2 speakers, and the ids are those that import makes.
 */
function writeLargeProgramme(dir: string): void {
  const { words, name, upTo } = createTextWriter(2_030_004);
  const [speakerId, talkId] = [readableIds([], "speaker"), readableIds([], "session")];
  const speakers = makeList(LARGE_PROGRAMME_TALKS, name).map((each): Speaker => ({
    id: speakerId(each),
    name: each,
  }));
  const tracks = makeList(12, () => words(2));
  const schedule = makeList(LARGE_PROGRAMME_TALKS, (index): Session => {
    const topic = words(5 + upTo(6));
    const slot = Math.floor(index / ROOMS) % SLOTS_IN_A_DAY;
    const people = [speakers[index], index % 5 === 0 ? speakers[upTo(speakers.length)] : undefined];
    return {
      id: talkId(topic),
      topic,
      start: `${DAYS[Math.floor(index / ROOMS / SLOTS_IN_A_DAY)]} ${9 + Math.floor(slot / 2)}:${slot % 2 ? "30" : "00"}`,
      minutes: 25,
      room: `Room ${(index % ROOMS) + 1}`,
      track: tracks[upTo(tracks.length)],
      kind: index % 9 === 0 ? "Workshop" : "Talk",
      speakers: people.flatMap((speaker) => speaker?.id ?? []),
    };
  });
  const files = {
    "site.json": {
      currentEdition: YEAR,
      navigation: Object.entries(PAGES).map(([label, to]) => ({ label, to })),
    },
    [`${YEAR}/event.json`]: { name: `Example Congress ${YEAR}`, timeZone: "Asia/Dhaka", days: DAYS },
    [`${YEAR}/speakers.json`]: speakers,
    [`${YEAR}/schedule.json`]: schedule,
  };
  fs.mkdirSync(path.join(dir, String(YEAR)), { recursive: true });
  for (const [file, value] of Object.entries(files))
    fs.writeFileSync(path.join(dir, file), JSON.stringify(value, null, 2));
}

const PAGE_BUDGET = 330_000;

/** What a schedule of 1,400 talks costs a phone, and how soon it answers. */
export async function benchProgramme(bench: Bench): Promise<Row[]> {
  const dir = bench.scratch("large-programme");
  writeLargeProgramme(dir);
  const url = (await bench.buildAndServe(outlineContent(dir))) + PAGES.schedule;
  const subject = `a schedule of ${LARGE_PROGRAMME_TALKS} talks`;

  progress(`using ${subject}`);
  const bytes = await measureBytes(await bench.browser(), url);
  return [
    {
      measure: "Whole page, gzipped",
      subject,
      unit: "bytes",
      target: PAGE_BUDGET,
      value: bytes.total,
      readings: bytes,
    },
    ...(await measureResponses(bench, url, subject, TALK_STEPS)),
  ];
}
