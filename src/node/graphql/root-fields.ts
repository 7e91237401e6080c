import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Reporter } from "gatsby";
import { parsePage } from "../../content/markdown";
import { decodeText } from "../../content/read/decode";
import { contentDir } from "../../content/settings";
import { plainText, type RichNode } from "../../lib/rich-text";
import { excerpt } from "../../lib/text";
import { publishNamedPhoto } from "../photos/publish";
import { eventOf, type EventNode, type Fields, findEntry, siteOf } from "./nodes";
import { sessionsOf, SUMMARY_LENGTH } from "./programme-fields";
import { jsonTypeName } from "./type-names";

interface Address {
  year: number;
  id: string;
}

async function markdownPage(file: string, reporter: Reporter): Promise<object> {
  const absolute = path.join(contentDir(), file);
  const { title, body } = parsePage(decodeText(await readFile(absolute)));

  async function withPhotos(node: RichNode): Promise<RichNode> {
    if (typeof node === "string") return node;
    const { src, children, ...element } = node;
    if (src)
      return {
        ...element,
        photo: await publishNamedPhoto(path.dirname(absolute), src, "WIDE", reporter),
      };
    return { ...element, children: children && (await Promise.all(children.map(withPhotos))) };
  }

  return {
    title: title ?? path.parse(file).name,
    summary: excerpt(plainText(body), SUMMARY_LENGTH),
    body: await Promise.all(body.map(withPhotos)),
  };
}

/** Where page queries begin. */
export const rootFields = (reporter: Reporter): Fields<unknown> => ({
  build: {
    type: "Publication!",
    resolve: (_, __, { nodeModel }) => nodeModel.findOne({ type: "Publication" }),
  },
  settings: { type: "SiteJson!", resolve: (_, __, context) => siteOf(context) },
  edition: {
    type: "EventJson!",
    args: { year: "Int" },
    resolve: async (_, { year }: { year?: number }, context) =>
      eventOf(context, year ?? (await siteOf(context)).currentEdition),
  },
  pastEditions: {
    type: "[EventJson!]!",
    resolve: async (_, __, context) => {
      const { currentEdition } = await siteOf(context);
      const { entries } = await context.nodeModel.findAll<EventNode>({ type: jsonTypeName("event") });
      return [...entries].filter(({ year }) => year < currentEdition).sort((a, b) => b.year - a.year);
    },
  },
  talk: {
    type: "ScheduleJson!",
    args: { year: "Int!", id: "String!" },
    resolve: async (_, { year, id }: Address, context) =>
      (await sessionsOf(context, await eventOf(context, year))).find(({ jsonId }) => jsonId === id),
  },
  speaker: {
    type: "SpeakersJson!",
    args: { year: "Int!", id: "String!" },
    resolve: (_, { year, id }: Address, context) => findEntry(context, "speakers", { year, jsonId: id }),
  },
  markdownPage: {
    type: "MarkdownPage!",
    args: { file: "String!" },
    resolve: (_, { file }: { file: string }) => markdownPage(file, reporter),
  },
});
