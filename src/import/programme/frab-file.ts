import * as z from "zod";
import { ImportError } from "../import-error";
import type { Origin } from "../types";
import { cleanCell } from "../../content/export/columns";
import {
  describeOrigin,
  exportedLinks,
  member,
  optionalList,
  refuseUnlessSome,
  text,
  texts,
} from "./programme";

const person = z.preprocess(
  (value) => (typeof value === "string" ? { name: value } : value),
  z
    .object({
      ...texts("code", "guid", "id", "slug", "public_name", "full_public_name", "name"),
      ...texts("title", "affiliation", "biography", "abstract", "avatar", "avatar_url"),
      links: exportedLinks,
    })
    .catch({}),
);

const talk = z
  .object({
    ...texts("guid", "code", "id", "url", "title", "subtitle", "date"),
    ...texts("start", "end", "duration", "room", "type", "track", "abstract"),
    ...texts("description", "recording_url", "video_url", "language"),
    persons: optionalList(person),
    links: exportedLinks,
    attachments: exportedLinks,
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

/** What our own export adds for each session, by its guid, since frab has no place for it. */
const extras = z
  .record(
    z.string(),
    z.object({
      ...texts("id", "topic", "room", "status", "language"),
      chairs: optionalList(text),
      tags: optionalList(text),
      ...texts("joinUrl", "recordingUrl", "slidesUrl"),
      links: exportedLinks,
    }),
  )
  .optional()
  .catch(undefined);

export type FrabPerson = z.infer<typeof person>;
export type FrabDay = z.infer<typeof day>;

export interface FrabTalk extends z.infer<typeof talk> {
  origin: Origin;
  day: FrabDay;
  extras?: NonNullable<z.infer<typeof extras>>[string];
}

export interface FrabFile {
  zoneName?: string;
  baseUrl?: string;
  days: FrabDay[];
  talks: FrabTalk[];
}

export function readFrabFile(json: unknown, file: string): FrabFile {
  const schedule = member(json, "schedule") ?? json;
  const { data, error } = conference.safeParse(member(schedule, "conference"));
  if (!data) {
    const part = ["schedule", "conference", ...(error.issues[0]?.path ?? [])].join(".");
    const fix = member(json, "sessions")
      ? 'Import it as "sessionize".'
      : "Download the export that is made for frab's apps.";
    throw new ImportError(
      `${file} is not a pretalx or frab schedule.json: "${part}" is missing or has another form.`,
      fix,
    );
  }
  const ours = new Map(Object.entries(extras.parse(member(schedule, "extras")) ?? {}));
  const talks = data.days
    .flatMap((day) =>
      Object.entries(day.rooms ?? {}).flatMap(([room, list]) =>
        (list ?? []).map((each) => ({ ...each, room: each.room ?? (cleanCell(room) || undefined), day })),
      ),
    )
    .map((each, index) => ({
      ...each,
      origin: describeOrigin(index, each.title),
      extras: ours.get(each.guid ?? ""),
    }));
  refuseUnlessSome(talks, file);
  return {
    zoneName: data.time_zone_name ?? data.timezone,
    baseUrl: text.parse(member(schedule, "base_url")),
    days: data.days,
    talks,
  };
}
