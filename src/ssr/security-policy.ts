import { createHash } from "crypto";

/** A script by its address or its code. */
export interface ScriptSource {
  src?: string;
  code?: string;
}

export const sha256 = (text: string): string => createHash("sha256").update(text).digest("base64");

const getOrigin = (address: string): string => /^https:$|^https?:\/\/[\w.:*-]+/i.exec(address)?.[0] ?? "";

/** Finds the executable scripts in some HTML. React escapes "<" in an editor's text, so they all come from our code. */
export function findScripts(html: string): ScriptSource[] {
  return [...html.matchAll(/<script\b([^>]*)>(.*?)<\/script>/gs)]
    .filter(([, attributes = ""]) => !/ type="[^"]*json"/.test(attributes))
    .map(([, attributes = "", code]) => ({ src: / src="([^"]+)"/.exec(attributes)?.[1], code }));
}

/** The hosts of a page's videos: each player names the address that a tap will load in `data-embed`. */
export const findEmbeds = (html: string): string[] =>
  [...html.matchAll(/ data-embed="([^"]+)"/g)].map(([, address = ""]) => address);

/**
 * Builds a Content Security Policy that allows only the site's own files and the given scripts and embeds.
 * `reportHosts` are the other hosts that a statistics script may send its counts to.
 */
export function buildSecurityPolicy(
  scripts: readonly ScriptSource[],
  embeds: readonly string[],
  reportHosts: readonly string[] = [],
): string {
  const formatDirective = (name: string, sources: string[]): string =>
    [name, ...new Set(["'self'", ...sources].filter(Boolean))].join(" ");
  const scriptHosts = scripts.map(({ src = "" }) => getOrigin(src)).filter(Boolean);
  const talksTo = [
    ...scriptHosts,
    ...reportHosts.map((host) => getOrigin(host.includes("//") ? host : `https://${host}`)),
  ];
  const hashes = scripts.map(({ code }) => (code ? `'sha256-${sha256(code)}'` : ""));
  return [
    // A script from elsewhere may also talk to the host that it came from.
    formatDirective("default-src", talksTo),
    formatDirective("script-src", [...hashes, ...scriptHosts]),
    formatDirective("style-src", ["'unsafe-inline'"]),
    formatDirective("img-src", ["data:", ...talksTo]),
    // The policy applies to each redirect too, and hosts of video files send a player on to servers of other names.
    ...(embeds.length > 0
      ? [formatDirective("frame-src", embeds.map(getOrigin)), formatDirective("media-src", ["https:"])]
      : []),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
