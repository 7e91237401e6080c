// Tells a page's own text from the menu, sidebar and footer around it. It knows no generator: the frame is what the
// pages of a site repeat, and what HTML itself marks as navigation.
import { decodeLink } from "../../content/markdown";
import { hashText } from "../../lib/text/hashes";
import { groupBy } from "../../lib/util/group-by";
import { getText, parseHtml, selectAll } from "./old-site";

const NEVER_SHOWN = "script, style, template, svg, canvas, link, meta, title, map, input, select, textarea";
const HEADINGS = "h1, h2, h3, h4, h5, h6";
const FRAME = "nav, [role=navigation], [role=search], [role=contentinfo], [role=menu], [role=menubar]";
const SIDEBAR = "aside, [role=complementary]";
/** Inside these, a footer or a sidebar is part of the text, like a quotation's source or a note in the margin. */
const TEXT = "main, [role=main], article, blockquote, figure";
/** What authors call the parts of a frame where they use plain boxes. */
const LINKS_NAME = /(^|[\s_-])(nav|navbar|navigation|menu|pagination|pager|share|sharing|toc)($|[\s_-])/i;
const FOOTER_NAME = /(^|\s)((site|page|main)[_-]*)?footer($|\s)/i;
const SIDEBAR_NAME = /(^|\s)((site|page|main|left|right)[_-]*)?sidebar($|\s)/i;
const UNSEEN_NAME = /(^|\s)(sr-only|screen-reader-text|visually-?hidden|assistive-text|skip[\w-]*)($|\s)/i;

const BOXES = /^(DIV|SECTION|HEADER|FOOTER|ASIDE|NAV|UL|OL|TABLE|FORM|CENTER|ADDRESS|FIGURE)$/;
/** These repeat for good reasons, such as the same column headers on each day's page. */
const PARTS = /^(TR|TD|TH|THEAD|TBODY|LI|DT|DD)$/;
const INLINE = /^(B|I|EM|STRONG|SPAN|FONT|U|SMALL|SUP|SUB|BR|CODE|TIME)$/;

/** A repeated block with more letters than this is no mere label. */
const LONG_BLOCK = 150;

const getNames = (element: Element): string => `${element.id} ${element.getAttribute("class") ?? ""}`;

function turnIntoBox(element: Element): void {
  const box = element.ownerDocument.createElement("div");
  for (const name of ["id", "class"]) box.setAttribute(name, element.getAttribute(name) ?? "");
  while (element.firstChild) box.appendChild(element.firstChild);
  element.replaceWith(box);
}

/** Older sites place their menu and text with a table, which is then no table of data. */
function unwrapLayoutTables(body: Element): void {
  for (const table of selectAll(body, "table")) {
    const parts = selectAll(table, "thead, tbody, tfoot, tr, td, th").filter(
      (part) => part.closest("table") === table,
    );
    const rows = parts.filter(({ nodeName }) => nodeName === "TR");
    const isLayout =
      table.getAttribute("role") === "presentation" ||
      rows.length < 2 ||
      rows.every(({ children }) => children.length < 2) ||
      (rows.length < 6 && table.querySelector("table, h1, h2, nav"));
    if (isLayout) [...parts, table].forEach(turnIntoBox);
  }
}

/** An icon that a style sheet or a drawing gives cannot come along, so a link that has nothing else gets words. */
function nameIconLink(link: Element): void {
  const address = link.getAttribute("href") ?? "";
  if (
    getText(link) ||
    link.querySelector("img") ||
    !link.querySelector("svg, i[class]") ||
    !/^[^#]*\./.test(address)
  )
    return;
  const name =
    /[^/]+\.(pdf|pptx?|docx?|zip)$/i.exec(address)?.[0] ??
    address.replace(/^\w+:(\/\/)?(www\.)?|[?#].*/g, "");
  link.textContent = ` ${link.getAttribute("aria-label") ?? link.getAttribute("title") ?? decodeLink(name)} `;
}

/** Removes what no visitor could read. */
export function removeUnseen(body: Element): void {
  for (const link of selectAll(body, "a[href]")) nameIconLink(link);
  for (const element of selectAll(body, NEVER_SHOWN)) element.remove();
  for (const element of selectAll(body, "noscript")) {
    // Where a script writes an e-mail address, this holds it in words. Otherwise it repeats a picture, or asks for scripts.
    const words = getText(parseHtml(getText(element)).body);
    element.replaceWith(/script/i.test(words) ? "" : words);
  }
  for (const element of selectAll(body, "[hidden], [style], [class]")) {
    const isHidden =
      element.hasAttribute("hidden") || /display: *none/i.test(element.getAttribute("style") ?? "");
    // A script can show a hidden part that has an id, such as an abstract or the second day's tab.
    if ((isHidden && !element.id) || UNSEEN_NAME.test(element.getAttribute("class") ?? "")) element.remove();
  }
  unwrapLayoutTables(body);
}

interface Measure {
  /** The same on every page that has this element with the same words and pictures. */
  key: string;
  letters: number;
  linkLetters: number;
  links: number;
  pictures: number;
}

/** Measures every element in one walk, so that deep nesting costs no more than flat. */
function measureElements(body: Element): Map<Element, Measure> {
  const measures = new Map<Element, Measure>();
  function measure(element: Element): Measure {
    const source = /^(IMG|IFRAME)$/.test(element.nodeName) ? (element.getAttribute("src") ?? "") : undefined;
    const total = { key: "", letters: 0, linkLetters: 0, links: 0, pictures: source === undefined ? 0 : 1 };
    let words = source?.replace(/.*\//, "") ?? "";
    for (let node = element.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === node.TEXT_NODE) {
        const text = (node.nodeValue ?? "").replace(/\s+/g, "");
        words += text;
        total.letters += text.length;
      } else if (node.nodeType === node.ELEMENT_NODE) {
        const inner = measure(node as Element);
        if (inner.letters + inner.pictures > 0) words += inner.key;
        for (const name of ["letters", "linkLetters", "links", "pictures"] as const)
          total[name] += inner[name];
      }
    }
    if (element.nodeName === "A" && element.hasAttribute("href"))
      Object.assign(total, { linkLetters: total.letters, links: 1 });
    total.key = `${hashText(element.nodeName + words)}.${total.letters}`;
    measures.set(element, total);
    return total;
  }
  measure(body);
  return measures;
}

const isMostlyLinks = ({ letters, linkLetters }: Measure): boolean => linkLetters >= letters * 0.6;

/** Counts on how many pages each block and each part of a title stands. */
export class Repeats {
  private readonly counts = new Map<string, number>();
  private readonly extraCopies = new Map<string, number>();
  /** For each long block, the block that it most often stands in. */
  private readonly holders = new Map<string, string>();
  private readonly seen = new Set<string>();

  addPage(body: Element, title: string): void {
    const measures = measureElements(body);
    const whole = measures.get(body)?.key ?? "";
    // A copy of a page would make its own text look like a frame.
    if (this.seen.has(whole)) return;
    this.seen.add(whole);
    const keys = [...[...measures.values()].map(({ key }) => key), ...splitTitle(title)];
    for (const [key, { length }] of groupBy(keys, (key) => key)) {
      this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
      if (length > 1) this.extraCopies.set(key, (this.extraCopies.get(key) ?? 0) + length - 1);
    }
    const countPages = (key = ""): number => this.counts.get(key) ?? 0;
    for (const [{ parentElement }, { key, letters }] of measures) {
      const holder = letters > LONG_BLOCK && parentElement && measures.get(parentElement)?.key;
      if (holder && countPages(holder) > countPages(this.holders.get(key))) this.holders.set(key, holder);
    }
  }

  isOnMostPages = (key: string): boolean => (this.counts.get(key) ?? 0) >= Math.max(2, this.seen.size / 2);

  isUsuallyInFrame = (key: string): boolean => this.isOnMostPages(this.holders.get(key) ?? "");

  /** How often a page that has this block usually has it. */
  countUsualCopies = (key: string): number =>
    1 + Math.round((this.extraCopies.get(key) ?? 0) / (this.counts.get(key) ?? 1));

  /** A section or a language may have a menu of its own. What only a few pages share, like a session's room, is text. */
  isOnSeveralPages = (key: string): boolean =>
    this.isOnMostPages(key) || (this.counts.get(key) ?? 0) >= Math.max(5, this.seen.size / 5);
}

const splitTitle = (title: string): string[] => title.split(/ +(?:[|·•»«–—-]|::) +/).filter(Boolean);

function removeMarkedFrame(body: Element, measures: Map<Element, Measure>, repeats: Repeats): Element[] {
  const all = measures.get(body)?.letters ?? 0;
  const removed: Element[] = [];
  for (const [element, measure] of measures) {
    const names = getNames(element);
    const isFooter = element.nodeName === "FOOTER" || FOOTER_NAME.test(names);
    // A sidebar that only this page has, such as a talk's time and room, is part of its text.
    const isSidebar =
      (element.matches(SIDEBAR) || SIDEBAR_NAME.test(names)) &&
      (isMostlyLinks(measure) || repeats.isOnSeveralPages(measure.key));
    const isMarked =
      element.matches(FRAME) ||
      (LINKS_NAME.test(names) && measure.links > 0 && isMostlyLinks(measure)) ||
      (/breadcrumb/i.test(names) && measure.letters < 100 && !element.querySelector(HEADINGS)) ||
      ((isFooter || isSidebar) && !element.parentElement?.closest(TEXT));
    // A tag that was never closed, or a class like "sidebar" on a wrapper, can put the whole text inside.
    const holdsText = measure.letters - measure.linkLetters > all / 2 || element.matches("main, body");
    if (isMarked && !holdsText && !element.querySelector("main, [role=main]")) removed.push(element);
  }
  for (const element of removed) element.remove();
  return removed;
}

/** Removes the frame, and returns its parts that say something of their own, such as a sidebar's dates. */
export function removeFrame(body: Element, repeats: Repeats): string[] {
  const measures = measureElements(body);
  const copies = groupBy(measures.values(), ({ key }) => key);
  const removed = removeMarkedFrame(body, measures, repeats);
  // What repeats before the page's first own words, or after its last, is frame. Between them it may be a mere label.
  let pending: Element[] = [];
  let hasOwnText = false;
  function meetOwnText(): void {
    if (!hasOwnText) removed.push(...pending);
    [pending, hasOwnText] = [[], true];
  }
  function visit(element: Element): void {
    const measure = measures.get(element);
    if (!measure || measure.letters + measure.pictures === 0) return;
    const isBox = BOXES.test(element.nodeName);
    const isLinkList = isBox && measure.links >= 3 && isMostlyLinks(measure) && !element.closest("article");
    // A page of dates has the sidebar's table as its own text: once more, or without the rest of the sidebar.
    const isOwnCopy =
      !isLinkList &&
      ((copies.get(measure.key)?.length ?? 0) > repeats.countUsualCopies(measure.key) ||
        repeats.isUsuallyInFrame(measure.key));
    const isRepeated = repeats.isOnMostPages(measure.key) && !PARTS.test(element.nodeName) && !isOwnCopy;
    if (
      isLinkList ? repeats.isOnSeveralPages(measure.key) : isRepeated && isBox && measure.letters > LONG_BLOCK
    )
      return void removed.push(element);
    if (isRepeated) return void pending.push(element);
    const isText =
      /^(P|H\d|TABLE|LI|DL|PRE|IMG|IFRAME)$/.test(element.nodeName) || INLINE.test(element.nodeName);
    if (isText && !element.querySelector("div, p")) return meetOwnText();
    visitChildren(element);
  }
  function visitChildren(element: Element): void {
    for (let node = element.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === node.ELEMENT_NODE) visit(node as Element);
      else if (node.nodeType === node.TEXT_NODE && /[\p{L}\p{N}]/u.test(node.nodeValue ?? "")) meetOwnText();
    }
  }
  visitChildren(body);
  removed.push(...pending);
  for (const element of removed) element.remove();
  return removed.flatMap((element) => {
    const measure = measures.get(element);
    return measure && measure.letters > 40 && !isMostlyLinks(measure) ? getText(element) || [] : [];
  });
}

/** Returns the page's title, and removes the heading that says it. */
export function takeTitle(
  body: Element,
  tabTitle: string,
  menuLabel: string | undefined,
  repeats: Repeats,
): string | undefined {
  const own = splitTitle(tabTitle)
    .filter((part) => !repeats.isOnMostPages(part))
    .join(" – ");
  const heading = selectAll(body, HEADINGS).find(getText);
  for (const lineBreak of heading ? selectAll(heading, "br") : []) lineBreak.before(" ");
  const words = getText(heading);
  const isAtTop =
    words !== "" &&
    getText(body)
      .slice(0, words.length + 40)
      .includes(words);
  const isSame = own.toLowerCase().startsWith(words.toLowerCase());
  const isOnlyFirstLevel = heading?.nodeName === "H1" && selectAll(body, "h1").length === 1;
  if (!heading || !isAtTop || (own && !isSame && !isOnlyFirstLevel)) return own || menuLabel;
  // A minor heading that shares no word with the menu's name for the page only starts its first section.
  const isLikeLabel = menuLabel?.split(" ").some((word) => words.toLowerCase().includes(word.toLowerCase()));
  if (!own && menuLabel && !isOnlyFirstLevel && (!isLikeLabel || words.endsWith(":"))) return menuLabel;
  // A picture or a link to a download may stand in the heading. A link to the page itself says nothing.
  const isKept = (part: Element): boolean =>
    part.nodeName === "IMG"
      ? !part.closest("a")
      : Boolean(part.querySelector("img")) || (getText(part) !== words && getText(part).length > 1);
  heading.replaceWith(...selectAll(heading, "img, a[href]").filter(isKept));
  return words;
}

export interface OldMenuEntry {
  label: string;
  link?: string;
  children?: OldMenuEntry[];
}

const toEntry = (link: Element): OldMenuEntry => ({
  label: getText(link),
  link: link.getAttribute("href") ?? undefined,
});

function readEntries(parent: Element): OldMenuEntry[] {
  return Array.from(parent.children).flatMap((child): OldMenuEntry[] => {
    if (child.nodeName === "A") return [toEntry(child)];
    const list = child.querySelector("ul, ol, div[class*=dropdown-], div[class*=sub]");
    const isItem = child.nodeName === "LI" || /(^|\s)dropdown($|\s)/.test(getNames(child));
    if (!isItem || !list?.querySelector("a")) return readEntries(child);
    const head = Array.from(child.children).find(getText);
    const label = getText(head === list || head?.contains(list) ? child.firstChild : head);
    const children = selectAll(child, "a[href]").map(toEntry);
    return label ? [{ label, children }] : children;
  });
}

/** Reads the list of links that leads to most of the site. Call it before the frame is removed. */
export function readMenu(
  body: Element,
  repeats: Repeats,
  isOwnLink: (link: string) => boolean,
): OldMenuEntry[] {
  let best: { element: Element; score: number } | undefined;
  // An element is measured after those inside it, so of two with the same links the inner one wins.
  for (const [element, measure] of measureElements(body)) {
    if (measure.links < 2 || !isMostlyLinks(measure) || element.closest("footer")) continue;
    const isNamed = element.matches(FRAME) || /nav|menu/i.test(getNames(element));
    if (!isNamed && !repeats.isOnMostPages(measure.key)) continue;
    const links = selectAll(element, "a[href]").filter(getText);
    const own = new Set(links.map((link) => link.getAttribute("href") ?? "").filter(isOwnLink));
    // A wrapper that only adds the logo's link, or holds the menu twice for phones, scores lower than the menu.
    const score = (isNamed ? 2 : 1) * (own.size - (links.length - own.size) / 10);
    const isWrapper = best && element.contains(best.element) && !best.element.closest("li");
    if (score > (best?.score ?? 0) + (isWrapper ? 2 : 0)) best = { element, score };
  }
  return best ? readEntries(best.element).filter(({ label }) => label) : [];
}
