import MarkdownIt, { type PluginSimple } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import footnotes from "markdown-it-footnote";
import { limitBlocks } from "./limits";
import { keepMaths } from "./maths";
import { addPageRules } from "./page-rules";
import type { Mode } from "./types";

const parsers: Partial<Record<Mode, MarkdownIt>> = {};

/**
 * Chinese, Japanese and Korean put no space after an address. It ends at their punctuation, at the particle "を", or
 * where their letters follow a Latin one, as in "/cfpを". So "/wiki/北京" and "/2030年" stay whole.
 */
const END_OF_ADDRESS =
  /[\s、。〈-】〔-〛！（），：；？を]|(?<=[a-z])[\p{sc=Han}\p{sc=Katakana}]|(?<=[a-z\d])[\p{sc=Hiragana}\p{sc=Hangul}]/iu;

function endAddressesInCjkText({ linkify }: MarkdownIt): void {
  const measureAddress = linkify.testSchemaAt.bind(linkify);
  linkify.testSchemaAt = (text, schema, at) => {
    const end = text.slice(at, at + 2000).search(END_OF_ADDRESS);
    return measureAddress(end < 0 ? text : text.slice(0, at + end), schema, at);
  };
}

function createParser(mode: Mode): MarkdownIt {
  const parser = new MarkdownIt({ linkify: true })
    .use(limitBlocks)
    .use(keepMaths)
    .use(cjkFriendly)
    .use(endAddressesInCjkText);
  // Forbidden links are parsed too, so that the checker can report them; they never get an href. C++ such as
  // "<std::vector>" stays text.
  parser.validateLink = (link) => !/^\w+::/.test(link);
  // Links without a scheme are not guessed, since "B.Sc" and "notes.md" would become links.
  parser.linkify.set({ fuzzyLink: false }).add("ftp:", null).add("//", null);
  parser.linkify.add("www.", {
    validate(text, at, linkify) {
      const rest = text.slice(at, at + 2000);
      const length = /^[^\s./]+\.\p{L}/u.test(rest) ? linkify.testSchemaAt(`//${rest}`, "https:", 0) : 0;
      return Math.max(length - 2, 0);
    },
    normalize: (match) => void (match.url = `https://${match.url}`),
  });
  // The rule for link references is off in JSON fields, since it would swallow a citation such as "[1]: Smith".
  if (mode === "text") return parser.disable(["heading", "lheading", "table", "code", "reference"]);
  // The cast is needed because the plugin's types refer to markdown-it's CommonJS build. Two of its rules are
  // turned off: one drops unreferenced footnotes, and the other takes "x^[2]" for a footnote.
  return parser
    .use(addPageRules)
    .use(footnotes as unknown as PluginSimple)
    .disable(["footnote_tail", "footnote_inline"]);
}

export const getParser = (mode: Mode): MarkdownIt => (parsers[mode] ??= createParser(mode));
