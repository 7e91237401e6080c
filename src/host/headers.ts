export interface HeaderRule {
  /** A path of the site, without its prefix. One `*` may stand for any text, slashes included. */
  pattern: string;
  headers: Readonly<Record<string, string>>;
}

export const HEADERS_FILE = "_headers";

/** Cloudflare Pages ignores any rules beyond this number. */
const MAX_RULES = 100;

const IMMUTABLE = { "Cache-Control": "public, max-age=31536000, immutable" };

/** Also what Netlify and Cloudflare Pages send where no rule names a `Cache-Control`. */
export const REVALIDATED = { "Cache-Control": "public, max-age=0, must-revalidate" };

export const SECURITY = {
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "strict-origin-when-cross-origin",
  // The rest of the Content Security Policy is in each page's <meta> tag, but browsers ignore `frame-ancestors`
  // there.
  "Content-Security-Policy": "frame-ancestors 'none'",
};

// Hosts concatenate the values of overlapping rules, so no file may match two rules that set the same header. There
// is no rule for page URLs such as /news/, because Netlify ignores a trailing slash and would read "/*/" as "/*".
// They get the host's default.
const FIXED_RULES: readonly HeaderRule[] = [
  { pattern: "/*", headers: SECURITY },
  { pattern: "/", headers: REVALIDATED },
  { pattern: "/*.html", headers: REVALIDATED },
  { pattern: "/*.ics", headers: { ...REVALIDATED, "Content-Type": "text/calendar; charset=utf-8" } },
  { pattern: "/page-data/*", headers: REVALIDATED },
  { pattern: "/static/*", headers: IMMUTABLE },
];

/** Whether a path inside public/ is one of webpack's bundles, whose names all carry a content hash. */
export function isBundle(file: string): boolean {
  return /^\/?[^/*]+\.(js|css)$/.test(file);
}

/** The table of rules. Bundles are named one by one, because "/*.js" would match an editor's files/x.js as well. */
function listHeaderRules(hashedFiles: readonly string[]): HeaderRule[] {
  const bundles = hashedFiles.map((file) => ({ pattern: file.replace(/^\/?/, "/"), headers: IMMUTABLE }));
  return [...FIXED_RULES, ...bundles];
}

function matchesPattern(pattern: string, path: string): boolean {
  const [start = "", end] = pattern.split("*");
  return end === undefined
    ? path === start
    : path.startsWith(start) && path.slice(start.length).endsWith(end);
}

/** The headers that a host sends with the file at a path of the site. */
export function buildHeaders(path: string): Record<string, string> {
  const rules = listHeaderRules(isBundle(path) ? [path] : []).filter(({ pattern }) =>
    matchesPattern(pattern, path),
  );
  return rules.reduce((all, { headers }) => ({ ...all, ...headers }), REVALIDATED);
}

/** Parses a `_headers` file into its path patterns, each with the lower-case names of the headers that it sets. */
function parseHeaderRules(text: string): { pattern: string; names: string[] }[] {
  const rules: ReturnType<typeof parseHeaderRules> = [];
  for (const line of text.split("\n").map((each) => each.trim())) {
    if (/^(\/|https:)/.test(line)) rules.push({ pattern: line, names: [] });
    else rules.at(-1)?.names.push(line.replace(/:.*/, "").trim().toLowerCase());
  }
  return rules;
}

/**
 * Returns the text of `_headers`: the editor's `own` rules, and then ours. We leave out a header that their rule
 * already sets for the same files. Bundles beyond the limit on rules get none, so browsers revalidate them, which
 * is slower but correct.
 */
export function buildHeadersFile(pathPrefix: string, bundles: readonly string[], own = ""): string {
  const ownRules = parseHeaderRules(own);
  const blocks = listHeaderRules(bundles).flatMap((rule) => {
    const pattern = pathPrefix + rule.pattern;
    const taken = ownRules
      .filter((theirs) => matchesPattern(theirs.pattern, pattern))
      .flatMap(({ names }) => names);
    const lines = Object.entries(rule.headers)
      .filter(([name]) => !taken.includes(name.toLowerCase()))
      .map(([name, value]) => `  ${name}: ${value}\n`);
    return lines.length > 0 ? `${pattern}\n${lines.join("")}` : [];
  });
  const ours = blocks.slice(0, Math.max(0, MAX_RULES - ownRules.length));
  return [...(own.trim() ? [`${own.trim()}\n`] : []), ...ours].join("\n");
}
