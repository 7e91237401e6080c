export interface HeaderRule {
  /** A path of the site, without its prefix. One `*` may stand for any text, slashes included. */
  pattern: string;
  headers: Readonly<Record<string, string>>;
}

export const HEADERS_FILE = "_headers";

/** Cloudflare Pages reads no more than this. */
const MAX_RULES = 100;

const IMMUTABLE = { "Cache-Control": "public, max-age=31536000, immutable" };

/** Also what Netlify and Cloudflare Pages send where no rule names a `Cache-Control`. */
export const REVALIDATED = { "Cache-Control": "public, max-age=0, must-revalidate" };

export const SECURITY = {
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "strict-origin-when-cross-origin",
  // The rest of the policy is in each page's <meta>, where browsers ignore this one directive.
  "Content-Security-Policy": "frame-ancestors 'none'",
};

// Hosts join the values of rules that overlap, so no file may match two rules that set the same header.
// That leaves a page's folder to the hosts' default: Netlify disregards a closing slash, so "/*/" is "/*" there.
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

/** The patterns in the text of a `_headers` file, each with the names of the headers that it sets, in lower case. */
function parseHeaderRules(text: string): { pattern: string; names: string[] }[] {
  const rules: ReturnType<typeof parseHeaderRules> = [];
  for (const line of text.split("\n").map((each) => each.trim())) {
    if (/^(\/|https:)/.test(line)) rules.push({ pattern: line, names: [] });
    else rules.at(-1)?.names.push(line.replace(/:.*/, "").trim().toLowerCase());
  }
  return rules;
}

/**
 * The text of `_headers`: an editor's `own`, then our rules. Where theirs sets a header for all the files of one of
 * ours, ours leaves it out. Bundles beyond the limit of rules are revalidated, which is slower and still correct.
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
