import { createHash } from "node:crypto";

// React escapes every "<" of an editor's text, so these patterns meet only tags that the build wrote.
const ASYNC_SCRIPTS = /(?:<script src="[^"]+" async><\/script>)+|<script data-loader=.*?<\/script>/s;
const INLINE_SCRIPT = /<script\b([^>]*)>(.*?)<\/script>/gs;
const CHARSET_AND_POLICY = /(<meta charSet="utf-8"\/>)(?:<meta http-equiv="Content-Security-Policy"[^>]*>)?/i;

// Gatsby writes anew only the pages that changed, so both steps also take a page that has been through them.

/** Swaps Gatsby's script tags for the loader, which adds them, and fetches `preload`, once the page is painted. */
export function withScriptLoader(html: string, loader: string, preload: readonly string[]): string {
  if (!ASYNC_SCRIPTS.test(html))
    throw new Error("Gatsby's script tags are not where page-html.ts expects them.");
  return html.replace(ASYNC_SCRIPTS, (tags) => {
    const scripts = [...tags.matchAll(/<script (?:src|data-loader)="([^"]+)"/g)]
      .map(([, address]) => address)
      .join(" ");
    const others = preload.filter((address) => !scripts.includes(address)).join(" ");
    return `<script data-loader="${scripts}" data-preload="${others}">${loader}</script>`;
  });
}

/** Gives the page a policy that admits its own origin and, by their hashes, its own inline scripts. */
export function withSecurityPolicy(html: string): string {
  if (!CHARSET_AND_POLICY.test(html)) throw new Error("The charset is not where page-html.ts expects it.");
  const hashes = [...html.matchAll(INLINE_SCRIPT)]
    .filter(([, attributes = "", code]) => code && !attributes.includes("application/ld+json"))
    .map(([, , code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`);
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${[...new Set(hashes)].join(" ")}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return html.replace(
    CHARSET_AND_POLICY,
    `$1<meta http-equiv="Content-Security-Policy" content="${policy}"/>`,
  );
}
