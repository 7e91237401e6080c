/** Each accent's command, and the combining character that it stands for. */
const ACCENTS = new Map(
  [..."`'^~=u.\"rHvdck"].map((command, at) => [
    command,
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0323\u0327\u0328"[at],
  ]),
);
const LETTERS = new Map(
  "ss:ß,aa:å,AA:Å,ae:æ,AE:Æ,oe:œ,OE:Œ,o:ø,O:Ø,l:ł,L:Ł,i:ı,j:j,dj:đ,DJ:Đ,ldots:…,dots:…,textendash:–,textemdash:—,textquoteright:’,textquotesingle:',LaTeX:LaTeX,TeX:TeX"
    .split(",")
    .map((pair) => pair.split(":") as [string, string]),
);
const ACCENT = /\\([`'^~=."]|[uvHrdck](?![a-z])) ?(?:\{(\\[ij]|[a-z]) ?\}|(\\[ij](?![a-z]) ?|[a-z]))/gi;
const MATHS = /((?<!\\)\$\$?(?:\\.|[^$\\]){1,1000}\$\$?|\\\([^]{1,500}?\\\))/;
const SIGN_OF_TEX =
  /\\[&%#`'^~=."]|\\[a-z]+\{|\{\\|(?<![\w$])\{[\p{Lu}\d][\p{L}\d-]*\}|``.*''|\p{L}\{\p{Lu}+\}/u;

function plainPart(text: string, mark: string): string {
  return text
    .replace(ACCENT, (whole, command: string, braced?: string, bare?: string) =>
      ACCENTS.has(command) ? `${(braced ?? bare ?? "").replace(/[\\ ]/g, "")}${ACCENTS.get(command)}` : whole,
    )
    .replace(/\\([a-z]+)(?:\{\}| )?/gi, (whole, name: string) => LETTERS.get(name) ?? whole)
    .replace(/\\(?:emph|textit)\{([^{}]*)\}/g, `${mark}$1${mark}`)
    .replace(/\\(?:text(?:bf|it|sc|tt|rm|sf)|emph|url|mbox)(?=\{)|(?<=\{)\\(?:em|it|bf|sc|tt|sf|rm|sl) /g, "")
    .replace(
      /\\[a-z]+\{[^{}]*\}|\\([&%#_{}])|[{}]/gi,
      (whole, escaped?: string) => escaped ?? (whole.length > 1 ? whole : ""),
    )
    .replace(/(?<=[\p{L}.])~(?=[\p{L}\d])|\\[ ,]/gu, " ")
    .replace(/``(.*?)''/g, "“$1”")
    .replace(/(?<!-)---?(?!-)/g, (dashes) => (dashes.length > 2 ? "—" : "–"))
    .normalize("NFC");
}

/** TeX's accents, braces and escapes as plain letters. Maths stays whole, and so does a text with no sign of TeX. */
export function stripTex(text: string, emphasis = ""): string {
  if (!/[\\{`]/.test(text)) return text;
  const parts = text.split(MATHS);
  const isTex = parts.some((part, at) => at % 2 === 0 && SIGN_OF_TEX.test(part));
  return isTex ? parts.map((part, at) => (at % 2 ? part : plainPart(part, emphasis))).join("") : text;
}
