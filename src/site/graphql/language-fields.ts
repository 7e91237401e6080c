import type { GraphQLResolveInfo } from "graphql";
import type { Session } from "../../content/model";
import { nameLanguage } from "../../content/translations/files";
import { selectAddresses } from "../languages";
import type { TimedSession } from "../programme-index";
import { type EventEntry, getList, getLocale, getPublication, type Source } from "../source";
import type { TypeFields } from "./field";
import { createTitleFields } from "./model-types";

/** The content in each of the site's languages, starting with that of `source`. */
function listSources(source: Source): Source[] {
  const codes = getPublication(source).languages?.all.map(({ code, base }) => (base ? code : undefined));
  const others = (codes ?? []).filter((code) => code !== source.language);
  return [source, ...others.map((code) => source.inLanguage(code))];
}

/**
 * Chooses the `Source` for a field. A static query has one result for all pages, so the layout asks for `layouts`, which
 * has an item for each language. Every field below an item reads that language.
 */
export function selectSource(source: Source, { path }: Pick<GraphQLResolveInfo, "path">): Source {
  let step = path;
  while (step.prev?.prev) step = step.prev;
  return (step.prev?.key === "layouts" && listSources(source)[Number(step.key)]) || source;
}

/** "Español", as a speaker of that language would look for it. */
function nameInOwnLanguage(code: string): string {
  const name = nameLanguage(code, code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

function describeSwitch(source: Source): object | undefined {
  const { languages } = getPublication(source);
  return (
    languages && {
      ...selectAddresses(languages, source.language),
      label: getLocale(source).t("bar.language"),
      choices: languages.all.map((each) => ({ ...each, name: nameInOwnLanguage(each.code) })),
    }
  );
}

/**
 * Maps the rooms, tracks, kinds and tags of the other languages to those of this one. The schedule's filter keeps them
 * in its address, which the language switch takes along.
 */
function mapFilterValues({ year }: EventEntry, source: Source): Record<string, string> | undefined {
  const [own = [], ...others] = listSources(source).map((each) =>
    getList<Session>(each, "schedule", year).flatMap(({ room, track, kind, tags = [] }) =>
      [room, track, kind, ...tags].flatMap((value) => value ?? []),
    ),
  );
  const known = new Set(own);
  const pairs = others.flatMap((values) =>
    values.flatMap((value, index) => (known.has(value) ? [] : [[value, own[index] ?? value] as const])),
  );
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

/** A session's title and room in the main language, where they differ from those that the page shows. */
function findOriginal({ year, position, topic, room }: TimedSession, source: Source): Session | undefined {
  if (!source.language) return undefined;
  const original = getList<Session>(source.inLanguage(undefined), "schedule", year)[position];
  return original?.topic === topic && original.room === room ? undefined : original;
}

export const languageTypes: TypeFields = {
  Query: {
    layouts: { type: "[Layout!]!", resolve: (_, __, source) => listSources(source).map(() => ({})) },
    languages: { type: "Languages", resolve: (_, __, source) => describeSwitch(source) },
  },
  Languages: {
    base: { type: "String!" },
    bases: { type: "[String!]!" },
    shared: { type: "[String!]!" },
    label: { type: "String!" },
    choices: { type: "[LanguageChoice!]!" },
  },
  LanguageChoice: { code: { type: "String!" }, base: { type: "String!" }, name: { type: "String!" } },
  OriginalSession: { ...createTitleFields("topic"), room: { type: "String" } },
  ScheduleJson: {
    original: {
      type: "OriginalSession",
      resolve: (session: TimedSession, _, source) => findOriginal(session, source),
    },
  },
  EventJson: {
    filterValues: { type: "JSON", resolve: (event: EventEntry, _, source) => mapFilterValues(event, source) },
  },
};
