import sharp from "sharp";

const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\)){0,300}))?\)/g;
const DECLARATION = /(--[\w-]+)\s*:\s*([^;{}<>"']{1,200})/g;
const DARK_MODE_RULES = /@media[^{]{0,200}dark[^{]{0,200}\{(?:[^{}]*\{[^{}]*\})*\s*\}/g;
/** The renderer reads only PNG, JPEG and SVG inside an SVG. */
const OTHER_PICTURE =
  /data:(?!image\/(?:png|jpeg|svg))(?:image|img|application)\/(?!font|x-font)[\w.+-]+;base64,([^"')]+)/g;
const LINKED_PICTURE = /<image\b[^>]{0,2000}?\bhref\s*=\s*["'](?!\s*data:|#)([^"']{1,200})/;
const VARIABLE_DEPTH = 4;
/** Limits the expansion of CSS variables, because nested ones could otherwise fill the memory. */
const MOST_GROWTH = 1_000_000;

/** Fills in CSS variables, which the renderer does not know. Each must have one value for the whole drawing. */
function inlineCssVariables(svg: string): { svg: string; unsettled?: string } {
  const values = new Map<string, string>();
  const disputed = new Set<string>();
  for (const [, name = "", value = ""] of svg.replace(DARK_MODE_RULES, "").matchAll(DECLARATION)) {
    if (values.has(name) && values.get(name) !== value.trim()) disputed.add(name);
    values.set(name, value.trim());
  }
  let filled = svg;
  let unsettled: string | undefined;
  // A variable's value may name another variable.
  for (let pass = 0; pass < VARIABLE_DEPTH && filled.length <= svg.length + MOST_GROWTH; pass += 1) {
    filled = filled.replace(VARIABLE, (use, name: string, fallback?: string) => {
      if (disputed.has(name)) unsettled = name;
      return values.get(name) ?? fallback ?? use;
    });
  }
  return { svg: filled, unsettled: unsettled ?? /var\(\s*(--[\w-]+)/.exec(filled)?.[1] };
}

export interface DrawableSvg {
  bytes: Buffer;
  /** Why sharp cannot draw the SVG as a browser would. It completes a sentence that starts "This drawing". */
  flaw?: string;
}

/** An SVG rewritten so that sharp draws it as a browser does. */
export async function makeSvgDrawable(original: Buffer): Promise<DrawableSvg> {
  // Latin-1 keeps every byte as it is, whatever the file's encoding.
  const { svg, unsettled } = inlineCssVariables(original.toString("latin1"));
  const linked = LINKED_PICTURE.exec(svg)?.[1];
  let flaw =
    unsettled && `takes a colour from the CSS variable ${unsettled}, which has no single value in the file`;
  if (linked) flaw = `shows the picture "${linked}", which is not inside the file`;
  if (/<foreignObject\b/.test(svg) && !/<switch\b/.test(svg))
    flaw = "holds HTML, which only a browser can draw";

  const converted = new Map<string, string>();
  for (const [address, base64 = ""] of svg.matchAll(OTHER_PICTURE)) {
    try {
      const picture = sharp(Buffer.from(base64.replace(/&#\w+;/g, ""), "base64"));
      const png = await picture
        .resize(2000, 2000, { fit: "inside", withoutEnlargement: true })
        .png()
        .toBuffer();
      converted.set(address, `data:image/png;base64,${png.toString("base64")}`);
    } catch {
      if (!address.startsWith("data:application")) flaw = "holds a picture that cannot be read";
    }
  }
  const whole = svg.replace(OTHER_PICTURE, (address) => converted.get(address) ?? address);
  return { bytes: Buffer.from(whole, "latin1"), flaw };
}
