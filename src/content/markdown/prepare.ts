import { DROPPED_TAGS } from "./html";
import type { Notice } from "./types";

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`\\b${name}=(?:"([^"]*)"|([^\\s"]+))`).exec(tag)?.slice(1).join("");

function figure(tag: string): string | undefined {
  const src = attribute(tag, "src");
  const caption = attribute(tag, "caption") ?? attribute(tag, "title");
  const alt = (attribute(tag, "alt") ?? caption ?? "").replace(/[[\]]/g, "\\$&");
  return src && `![${alt}](<${src}>)${caption ? `<br>${caption}` : ""}`;
}

/** The Jekyll and Hugo tags that we can convert, each with its Markdown. */
const KNOWN: [tag: RegExp, markdown: (found: string) => string | undefined][] = [
  [
    /^(?:site\.(?:base_?url|url|base|github\.url)|base_path|(?:end)?raw|include (?:base_path|toc\b.*)|toc)$/,
    () => "",
  ],
  [
    /^["']\/?([^"']*)["'](?: *\| *(?:relative_url|absolute_url|prepend: *site\.(?:base)?url))+$/,
    (path) => `/${path}`,
  ],
  [/^(?:rel)?ref +"([^"]+)"$/, (page) => page.replace(/\.md(?=#|$)/, "")],
  [/^link +(?:_?pages\/)?(\S+?)(?:\.md)?$/, (page) => `/${page}`],
  [/^youtube +(?:id=)?"?([\w-]{11})\b/, (id) => `https://youtu.be/${id}`],
  [/^vimeo +(?:id=)?"?(\d+)/, (id) => `https://vimeo.com/${id}`],
  [/^figure (.*)/s, figure],
];

/**
 * Converts a Liquid tag or a Hugo shortcode to Markdown. Returns undefined for one that depends on the old site's
 * data.
 */
function convertTag(tag: string): string | undefined {
  const inside = tag.replace(/^\{[{%][<%-]?\s*|\s*\/?[>%-]?[%}]\}$/g, "");
  for (const [pattern, markdown] of KNOWN) {
    const match = pattern.exec(inside);
    if (match) return markdown(match[1] ?? "");
  }
  return undefined;
}

/** A page's source after preprocessing, ready for the parser. */
export interface Prepared {
  text: string;
  /** For each line of `text`, its line number in the original file. */
  lines: number[];
  notices: Notice[];
}

const SPECIAL = new RegExp(
  [
    /^[ \t>*+\d.)-]{0,40}(?<fence>`{3,}(?=[^`\n]*$)|~{3,})/,
    /(?<code>(?<!`)(?<ticks>`{1,9})(?!`).{1,500}?(?<!`)\k<ticks>(?!`)|\\[\\`<{])/,
    /(?<comment><!--|\{%-? *comment *-?%\}|\{::comment\}|\{\{[<%] *comment *[>%]\}\})/,
    // An unused link definition, such as "[//]: # (note)", is a common way to write a comment in Markdown.
    /(?<note>^ {0,3}\[(?:\/\/|comment|_?)\]: *(?:#|<>).*)/,
    // kramdown's marker for a table of contents, and its lines of CSS classes, are dropped.
    /(?<styling>^(?:(?:[*-]|1\.) .*\n)?[ \t]{0,40}\{: *toc *\}|^[ \t]{0,40}\{:[^#}\n]{1,200}\}[ \t]*$)/,
    /<a +(?:name|id)=["']?(?<anchor>[\p{L}\p{N}_.:-]{1,100})["']? *(?:\/>|> *<\/a>)/u,
    /(?<block><\/?(?:details|summary)(?:\s[^<>\n]{0,200})?>)/,
    new RegExp(`<(?<dropped>${DROPPED_TAGS.join("|")})(?:\\s[^<>]{0,2000})?>`),
    /(?<template>\{\{[^{}]{1,500}\}\}|\{%[^{}]{1,500}%\})/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gimu",
);

const HTML_COMMENT_END = /--!?>/g;
const TEMPLATE_COMMENT_END = /\{%-? *endcomment *-?%\}|\{:\/(?:comment)?\}|\{\{[<%] *\/comment *[>%]\}\}/g;

const HEAD_LENGTH = 100;

const countLineEnds = (text: string): number => text.split("\n").length - 1;

function findEnd(pattern: RegExp, source: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(source) ? pattern.lastIndex : undefined;
}

/**
 * Takes out comments, scripts, styles and what other site generators would have acted on, and gives <details> and <summary> lines of
 * their own. This comes before parsing because a comment may start and end anywhere, across paragraphs and rows.
 */
export function prepare(source: string, start: number): Prepared {
  const done: string[] = [];
  const notices: Notice[] = [];
  let line = countLineEnds(source.slice(0, start));
  const lines = [line];
  let current = "";
  // The current line is collected separately, because searching a long line again at each comment would be slow.
  let head = "";
  let at = start;
  let fencesClose = true;
  const unclosed = new Set<string>();

  /** Copies the source up to the offset `end` to the output, or writes `replacement` in its place. */
  function advance(end: number, replacement?: string): void {
    const passed = source.slice(at, end);
    const [first = "", ...others] = (replacement ?? passed).split("\n");
    current += first;
    if (head.length < HEAD_LENGTH) head = current.slice(0, HEAD_LENGTH);
    for (const next of others) {
      done.push(current);
      [current, head] = [next, next.slice(0, HEAD_LENGTH)];
      lines.push(replacement === undefined ? (line += 1) : line);
    }
    if (replacement !== undefined) line += countLineEnds(passed);
    if (current === "") lines[lines.length - 1] = line;
    at = end;
  }

  /** A comment alone on its lines takes them with it, or it would end the table or list that it stands in. */
  function dropComment(end: number): void {
    const lineEnd = /^[ \t>]*$/.test(head) ? findEnd(/[ \t]*\n/y, source, end) : undefined;
    if (lineEnd !== undefined) current = head = "";
    advance(lineEnd ?? end, "");
  }

  function onItsOwnLine(tag: string): string {
    const lead = /^[ \t>]*(?:(?:[*+-]|\d+[.)]) +)?/.exec(head)?.[0] ?? "";
    const indent = `\n${lead.replace(/[^\t>]/g, " ")}`;
    return `${head === lead && /[^\s>]/.test(lead) ? "" : indent + indent}${tag}${indent}`;
  }

  for (;;) {
    SPECIAL.lastIndex = at;
    const match = SPECIAL.exec(source);
    if (!match) break;
    const { fence, comment, note, styling, anchor, block, dropped, template } = match.groups ?? {};
    const end = match.index + match[0].length;
    advance(match.index);
    if (fence) {
      const closing = new RegExp(`\\n[ \\t>]*${fence[0]}{${fence.length},}[ \\t]*$`, "gm");
      const closed: number | undefined = fencesClose ? findEnd(closing, source, end) : undefined;
      fencesClose = closed !== undefined;
      advance(closed ?? end);
    } else if (comment) {
      const closed = findEnd(comment === "<!--" ? HTML_COMMENT_END : TEMPLATE_COMMENT_END, source, end - 2);
      if (closed === undefined) notices.push({ type: "open-comment", text: comment, line });
      dropComment(closed ?? source.length);
    } else if (note) dropComment(end);
    else if (styling) advance(end, "");
    else if (anchor) advance(end, `{#${anchor}}`);
    else if (block && !/^[ \t>]*\|/.test(head)) advance(end, onItsOwnLine(block));
    else if (dropped) {
      // A tag with no closing tag may be what the text is about, and then only the tag itself is left out.
      const closed = unclosed.has(dropped)
        ? undefined
        : findEnd(new RegExp(`</${dropped}\\s*>`, "gi"), source, end);
      if (closed === undefined) unclosed.add(dropped);
      notices.push({ type: "html", text: `<${dropped.toLowerCase()}>`, line });
      dropComment(closed ?? end);
    } else if (template) {
      const markdown = convertTag(template);
      if (markdown === undefined) notices.push({ type: "template", text: template, line });
      advance(end, markdown);
    } else advance(end);
  }
  advance(source.length);
  return { text: [...done, current].join("\n"), lines, notices };
}
