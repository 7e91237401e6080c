import { parseDocument } from "yaml";

export interface FrontMatter {
  title?: string;
  /** The setting with which Jekyll or Hugo would have kept the page back. */
  draft?: string;
  /** The number of characters that the block takes. */
  length: number;
}

/** YAML between --- lines (Jekyll, Hugo), or TOML between +++ lines (Hugo). */
const BLOCK = /^\s*(?:---[ \t]*\n((?:.*\n)*?)(?:---+|\.\.\.)|\+\+\+[ \t]*\n((?:.*\n)*?)\+\+\+)[ \t]*(?:\n|$)/;

/** A page may also open with a rule, and have another further down. */
function holdsSettings(block: string): boolean {
  const first = /^[ \t]*[^#\s].*/m.exec(block)?.[0];
  if (first === undefined) return block.trim() === "";
  const startsWithSetting = /^\s*["']?[\w-]+["']?\s*:/.test(first);
  return startsWithSetting && (block.startsWith(first) || /^(title|layout|permalink|date):/m.test(block));
}

/** Only the title is parsed, so that a mistake in a setting that is ignored does no harm. */
function titleIn(block: string): string | undefined {
  const indent = /^([ \t]*)[^#\s]/m.exec(block)?.[1] ?? "";
  const setting = new RegExp(`^${indent}["']?title["']?[ \\t]*[:=](.*(?:\\n${indent}[ \\t]+\\S.*)*)`, "im");
  const typed = setting.exec(block)?.[1]?.slice(0, 2000);
  if (typed === undefined) return undefined;
  // A TOML string is a YAML string too.
  const document = parseDocument(`title: ${typed}`, { schema: "failsafe" });
  const title = document.errors.length === 0 ? document.get("title") : undefined;
  return (typeof title === "string" ? title : typed).replace(/\s+/g, " ").trim() || undefined;
}

export function readFrontMatter(source: string): FrontMatter {
  const [whole, yaml, toml = ""] = BLOCK.exec(source) ?? [];
  if (whole === undefined || (yaml !== undefined && !holdsSettings(yaml))) return { length: 0 };
  // In TOML, what follows a [table] line belongs to that table.
  const block = yaml ?? toml.replace(/^[ \t]*\[[^]*/m, "");
  const draft = /^(?:draft *[:=] *true|published *[:=] *false)/im.exec(block)?.[0];
  return { title: titleIn(block), draft, length: whole.length };
}
