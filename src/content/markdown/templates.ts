const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`\\b${name}=(?:"([^"]*)"|([^\\s"]+))`).exec(tag)?.slice(1).join("");

function figure(tag: string): string | undefined {
  const src = attribute(tag, "src");
  const caption = attribute(tag, "caption") ?? attribute(tag, "title");
  const alt = (attribute(tag, "alt") ?? caption ?? "").replace(/[[\]]/g, "\\$&");
  return src && `![${alt}](<${src}>)${caption ? `<br>${caption}` : ""}`;
}

/** The tags of Jekyll and Hugo that mean the same on any site, and the Markdown for each. */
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

/** The Markdown for a Liquid tag or a Hugo shortcode. Undefined for one that only its own site can fill in. */
export function markdownForTag(tag: string): string | undefined {
  const inside = tag.replace(/^\{[{%][<%-]?\s*|\s*\/?[>%-]?[%}]\}$/g, "");
  for (const [pattern, markdown] of KNOWN) {
    const match = pattern.exec(inside);
    if (match) return markdown(match[1] ?? "");
  }
  return undefined;
}
