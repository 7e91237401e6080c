import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Reporter } from "gatsby";
import { parsePage } from "../../content/markdown";
import { decodeText } from "../../content/read/decode";
import { contentDir } from "../settings";
import { plainText, type RichNode } from "../../lib/rich-text";
import { excerpt } from "../../lib/text";
import { publishNamedPhoto } from "../photos/publish";
import type { TypeFields } from "./nodes";
import { SUMMARY_LENGTH } from "./programme-fields";

async function markdownPage(file: string, reporter: Reporter): Promise<object> {
  const absolute = path.join(contentDir(), file);
  const { title, body } = parsePage(decodeText(await readFile(absolute)).text);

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

export const pageTypes = (reporter: Reporter): TypeFields => ({
  MarkdownPage: { title: { type: "String!" }, summary: { type: "String!" }, body: { type: "[JSON!]!" } },
  Query: {
    markdownPage: {
      type: "MarkdownPage!",
      args: { file: "String!" },
      resolve: (_, { file }: { file: string }) => markdownPage(file, reporter),
    },
  },
});
