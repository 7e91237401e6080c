const MAX_BYTES = 60_000;

const PLAIN_ELEMENTS = new Set(
  "svg g defs use symbol title desc path circle ellipse line polyline polygon rect text tspan linearGradient radialGradient stop mask clipPath pattern".split(
    " ",
  ),
);

/**
 * Whether an SVG is small and holds nothing but shapes, and so may be published as it is. Any other is drawn to
 * pixels, which leaves behind its scripts, outside links, embedded photos and its editor's notes.
 */
export function isPlainSvg(svg: string): boolean {
  const body = svg.replace(/^\s*<\?xml [^>]*\?>/, "");
  const elements = [...body.matchAll(/<\/?([^\s/>]*)/g)].map(([, name]) => name ?? "");
  return (
    svg.length <= MAX_BYTES &&
    body.includes("http://www.w3.org/2000/svg") &&
    elements.every((name) => PLAIN_ELEMENTS.has(name)) &&
    !/[\s"'/]on\w+\s*=|href\s*=\s*(?!["']#)|url\((?!["']?#)|\\|&#|\s(?!xml|xlink)\w+:[\w-]+\s*=/i.test(body)
  );
}
