import { isScalar, isSeq, parseDocument } from "yaml";

export interface FrontMatter {
  title?: string;
  /** The line that marks the page as a draft in Jekyll or Hugo, such as "draft: true". */
  draft?: string;
  permalink?: string;
  lang?: string;
  /** In a translation, the hash of the page that it was translated from. */
  original?: string;
  authors: string[];
  /** The file of its cover picture. */
  image?: string;
  /** Former addresses of the page. */
  redirectFrom: string[];
  /** The number of characters that the block takes. */
  length: number;
}

/** YAML between --- lines (Jekyll, Hugo), or TOML between +++ lines (Hugo). */
const BLOCK = /^\s*(?:---[ \t]*\n((?:.*\n)*?)(?:---+|\.\.\.)|\+\+\+[ \t]*\n((?:.*\n)*?)\+\+\+)[ \t]*(?:\n|$)/;

/** Tells front matter from a page that starts with a horizontal rule (---) and has another one further down. */
function holdsSettings(block: string): boolean {
  const first = /^[ \t]*[^#\s].*/m.exec(block)?.[0];
  if (first === undefined) return block.trim() === "";
  const startsWithSetting = /^\s*["']?[\w-]+["']?\s*:/.test(first);
  return startsWithSetting && (block.startsWith(first) || /^(title|layout|permalink|date):/m.test(block));
}

/** Finds a setting's line and those that continue it: indented lines, the items of a list, and its closing bracket. */
function findSetting(block: string, name: string): RegExpExecArray | null {
  const indent = /^([ \t]*)[^#\s]/m.exec(block)?.[1] ?? "";
  const rest = `.*(?:\\n${indent}(?:[ \\t]+\\S|- |\\]).*)*`;
  return new RegExp(`^${indent}["']?${name}["']?[ \\t]*[:=](${rest})`, "im").exec(block);
}

/** Each setting is parsed by itself, so that a mistake in one that is ignored does no harm. */
function parseSetting(typed: string): unknown {
  // A TOML string or list of strings is valid YAML too.
  const document = parseDocument(`value: ${typed.replace(/\n\]/, " ]")}`, { schema: "failsafe" });
  const value = document.errors.length === 0 ? document.get("value") : undefined;
  return isSeq(value) ? value.items.map((item) => isScalar(item) && item.value) : value;
}

function readText(block: string, name: string): string | undefined {
  const typed = findSetting(block, name)?.[1]?.slice(0, 2000);
  if (typed === undefined) return undefined;
  const value = parseSetting(typed);
  return (typeof value === "string" ? value : typed).replace(/\s+/g, " ").trim() || undefined;
}

/** A setting that is one text or a list of texts. */
function readTexts(block: string, name: string): string[] {
  const typed = findSetting(block, name)?.[1];
  return [typed && parseSetting(typed)]
    .flat()
    .flatMap((each) => (typeof each === "string" && each.trim()) || []);
}

interface Block {
  /** The block with its fences. */
  whole: string;
  block: string;
  isToml: boolean;
}

/** Finds what stands between the fences at the top of a file. */
export function findFencedBlock(source: string): Block | undefined {
  const [whole, yaml, toml = ""] = BLOCK.exec(source) ?? [];
  return whole === undefined ? undefined : { whole, block: yaml ?? toml, isToml: yaml === undefined };
}

/** Finds a page's own settings. */
function findBlock(source: string): Block | undefined {
  const found = findFencedBlock(source);
  // In TOML, what follows a [table] line belongs to that table.
  if (found?.isToml) return { ...found, block: found.block.replace(/^[ \t]*\[[^]*/m, "") };
  return found && holdsSettings(found.block) ? found : undefined;
}

export function readFrontMatter(source: string): FrontMatter {
  const { whole = "", block = "" } = findBlock(source) ?? {};
  return {
    title: readText(block, "title"),
    draft: /^(?:draft *[:=] *true|published *[:=] *false)/im.exec(block)?.[0],
    permalink: readText(block, "permalink"),
    lang: readText(block, "lang"),
    original: readText(block, "original"),
    authors: readTexts(block, "authors?"),
    image: readTexts(block, "image")[0],
    redirectFrom: readTexts(block, "redirect_from"),
    length: whole.length,
  };
}

/** The page with one setting of its front matter changed or added. The other settings stay as they were typed. */
export function writeSetting(source: string, name: string, value: string | readonly string[]): string {
  const found = findBlock(source);
  const line = `${name}${found?.isToml ? " =" : ":"} ${JSON.stringify(value)}`;
  if (!found) return `---\n${line}\n---\n\n${source}`;
  const start = source.indexOf("\n", source.search(/\S/)) + 1;
  const old = findSetting(found.block, name);
  if (!old) return `${source.slice(0, start)}${line}\n${source.slice(start)}`;
  return source.slice(0, start + old.index) + line + source.slice(start + old.index + old[0].length);
}
