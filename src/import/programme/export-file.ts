import { z } from "zod";
import { LIMITS } from "../../content/limits";
import { ProblemList } from "../../content/problem";
import { parseJson } from "../../content/read/json-syntax";
import { textFile } from "../../content/read/text-file";
import { getNodeValue } from "jsonc-parser";
import { readInput } from "../input";
import { ImportError } from "../import-error";
import { cleanText } from "../values/text";

// Real exports fail frab's own schema, so nothing here is required: what is missing is judged where it is needed.

/** pretalx gives a text in several languages as an object. */
const translated = z
  .record(z.string(), z.string())
  .transform((texts) => texts.en || Object.values(texts).find(Boolean) || "");

const text = z
  .union([z.string(), z.number().transform(String), translated])
  .transform((value) => cleanText(value) || undefined)
  .optional()
  .catch(undefined);

const person = z.preprocess(
  (value) => (typeof value === "string" ? { name: value } : value),
  z
    .object({
      code: text,
      guid: text,
      id: text,
      public_name: text,
      full_public_name: text,
      name: text,
      biography: text,
      abstract: text,
    })
    .catch({}),
);

/** PHP writes a list with gaps as an object, and some converters give a lone person without a list. */
function asList(value: unknown): unknown[] {
  if (!value) return [];
  if (typeof value !== "object") return [value];
  const members: unknown[] = Object.values(value);
  return Object.keys(value).every((key) => /^\d+$/.test(key)) ? members : [value];
}

const talk = z
  .object({
    guid: text,
    code: text,
    id: text,
    title: text,
    subtitle: text,
    date: text,
    start: text,
    end: text,
    duration: text,
    room: text,
    type: text,
    abstract: text,
    description: text,
    persons: z.preprocess(asList, z.array(person)).optional(),
  })
  .catch({});

const day = z.object({
  date: text,
  day_start: text,
  // An export written by PHP gives an empty object as [].
  rooms: z
    .union([z.record(z.string(), z.array(talk).nullish()), z.tuple([]).transform(() => undefined)])
    .nullish(),
});

const conference = z.object({ time_zone_name: text, timezone: text, days: z.array(day) });

export type ExportedPerson = z.infer<typeof person>;
export type ExportedDay = z.infer<typeof day>;

export interface ExportedTalk extends z.infer<typeof talk> {
  /** Names the talk in a message. */
  where: string;
  day: ExportedDay;
}

export interface Export {
  zoneName?: string;
  days: ExportedDay[];
  talks: ExportedTalk[];
}

const member = (value: unknown, key: string): unknown =>
  (value as Record<string, unknown> | undefined)?.[key];

function readJson(file: string): unknown {
  const input = readInput(file);
  if (input.form !== "text" || !/^\s*[[{/]/.test(input.text)) {
    throw new ImportError(`${file} is not a schedule.json. For a sheet: npm run import -- schedule FILE`);
  }
  const findings = new ProblemList();
  const root = parseJson(textFile(file, input.text), findings)?.root;
  const [problem] = findings.all;
  if (problem)
    throw new ImportError(
      `${file}:${problem.line}:${problem.column} is broken JSON. ${problem.message} Download it again.`,
    );
  return root && getNodeValue(root);
}

export function readExport(file: string): Export {
  const json = readJson(file);
  const { data, error } = conference.safeParse(member(member(json, "schedule") ?? json, "conference"));
  if (!data) {
    const part = ["schedule", "conference", ...(error.issues[0]?.path ?? [])].join(".");
    throw new ImportError(
      `${file} is not a pretalx or frab schedule.json: "${part}" is missing or has another form.`,
    );
  }
  const talks = data.days
    .flatMap((day) =>
      Object.entries(day.rooms ?? {}).flatMap(([room, list]) =>
        (list ?? []).map((each) => ({ ...each, room: each.room ?? (cleanText(room) || undefined), day })),
      ),
    )
    .map((each, index) => ({
      ...each,
      where: `Session ${index + 1}${each.title ? ` (${JSON.stringify(each.title)})` : ""}`,
    }));
  if (talks.length === 0) throw new ImportError(`${file} holds no sessions. Has its schedule been released?`);
  if (talks.length > LIMITS.listEntries) {
    throw new ImportError(
      `${file} has too many sessions: the limit is ${LIMITS.listEntries.toLocaleString("en")}.`,
    );
  }
  return { zoneName: data.time_zone_name ?? data.timezone, days: data.days, talks };
}
