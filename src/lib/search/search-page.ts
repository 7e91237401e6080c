import { trackScrollPosition } from "../browser/scroll-position";
import { createTranslate, type WordKey, type Words } from "../text/translate";
import { localiseDigits } from "../time/dates";
import { buildExcerpt, type MarkedText, markTerms } from "./excerpt";
import { readListQuery, SEARCH_DELAY_MS, writeListQuery } from "./paging";
import { createSiteSearch, type RecordKind, type SearchRecord, type SiteResults } from "./site-index";
import type { Term } from "./terms";

export interface SearchPageFacts {
  /** The address of the home page, with its closing slash. The index and the results are below it. */
  base: string;
  /** The search page's path in the site. Its folder holds the index. */
  path: string;
  words: Words;
  language: string;
  digits: string;
}

export const KIND_WORDS = {
  page: "siteSearch.page",
  post: "news.title",
  talk: "siteSearch.talk",
  speaker: "session.speaker",
  paper: "siteSearch.paper",
  member: "siteSearch.member",
  ambassador: "siteSearch.ambassador",
} as const satisfies Record<RecordKind, WordKey>;

const RESULTS_AT_ONCE = 10;

/** A browser waits minutes for a request that has stalled, and until then the same word could not be tried again. */
const STALLS_AFTER_MS = 10_000;

/** A string becomes a text node, so an editor's text can never become markup. */
function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  children: readonly (Node | string)[],
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const describeLanguage = (lang?: string): Partial<HTMLElement> => ({ dir: "auto", ...(lang && { lang }) });

const renderMarks = (pieces: MarkedText): (Node | string)[] =>
  pieces.map((piece, index) => (index % 2 ? createElement("mark", {}, [piece]) : piece));

async function fetchJson(address: string): Promise<unknown> {
  const request = new AbortController();
  // Safari 15 has no `AbortSignal.timeout`. Aborting a request that has finished does nothing.
  setTimeout(() => request.abort(), STALLS_AFTER_MS);
  // "no-cache" asks the host whether a copy is still good, since some hosts let browsers keep any file for a while.
  const response = await fetch(address, { cache: "no-cache", signal: request.signal });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.json();
}

/**
 * Runs the page that src/templates/search.tsx rendered, which has no React. The styles show one of its parts at a
 * time, by `data-state`. Returns a function that removes the listeners.
 */
export function startSearchPage(root: HTMLElement, facts: SearchPageFacts): () => void {
  const { base, words, language, digits } = facts;
  const t = createTranslate(words, language, digits);
  const search = createSiteSearch((name) => fetchJson(base + facts.path.slice(1) + name));
  const findPart = (selector: string): HTMLElement => root.querySelector(selector) as HTMLElement;
  const box = findPart("input") as HTMLInputElement;
  const [status, list, more] = [findPart("[role=status]"), findPart("ol"), findPart("[data-more]")];
  const retryButton = findPart("[data-retry]");
  const listLinks = (): HTMLElement[] => [...list.querySelectorAll("a")];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;

  function renderResult(record: SearchRecord, terms: readonly Term[]): HTMLElement {
    const { kind, year, path, title, within, byline, text, lang, textLang } = record;
    const labels = [year && localiseDigits(year, digits), within].flatMap((label) => label || []);
    const link = createElement("a", { href: base + path.slice(1) }, renderMarks(markTerms(title, terms)));
    const renderLine = (line: string | undefined, className: string, lineLang?: string): HTMLElement[] =>
      line
        ? [
            createElement(
              "p",
              { ...describeLanguage(lineLang), className },
              renderMarks(buildExcerpt(line, terms)),
            ),
          ]
        : [];
    return createElement("li", {}, [
      createElement("h2", describeLanguage(lang), [link]),
      createElement("p", { className: "search-labels" }, [
        createElement("b", {}, [t(KIND_WORDS[kind])]),
        ...labels.flatMap((label) => [" ", createElement("bdi", {}, [label])]),
      ]),
      ...renderLine(byline, "search-byline"),
      ...renderLine(text, "search-excerpt", textLang),
    ]);
  }

  function setState(state: "empty" | "loading" | "found" | "none" | "failed", message = ""): void {
    root.dataset.state = state;
    status.textContent = message;
    if (state !== "found" && state !== "loading") list.replaceChildren();
  }

  function showFound(term: string, { total, records, terms }: SiteResults): void {
    list.replaceChildren(...records.map((record) => renderResult(record, terms)));
    more.hidden = records.length === total;
    findPart("[data-none]").textContent = t("siteSearch.none", { term });
    setState(total > 0 ? "found" : "none", t("siteSearch.found", { count: total }));
  }

  async function showResults(term: string, page: number): Promise<void> {
    clearTimeout(timer);
    const request = ++latest;
    history.replaceState(
      history.state,
      "",
      location.pathname + writeListQuery(location.search, { term, page }),
    );
    if (!term) return setState("empty");
    setState("loading", t("search.waiting"));
    const found = await search(term, Math.max(page, 1) * RESULTS_AT_ONCE).catch(() => undefined);
    // On a slow link, the answer to an earlier term may arrive after that to a later one.
    if (request !== latest) return;
    // The keyboard may have moved on into the earlier term's results, which are about to be removed.
    const hadFocus = list.contains(document.activeElement);
    if (found) showFound(term, found);
    else setState("failed", t("siteSearch.failed"));
    if (hadFocus) (listLinks()[0] ?? box).focus();
  }

  const searchTyped = (): Promise<void> => showResults(box.value.trim(), 1);

  function searchAddress(): Promise<void> {
    const { term, page } = readListQuery(location.search);
    box.value = term;
    return showResults(term, page);
  }

  async function showMore(): Promise<void> {
    const { term, page } = readListQuery(location.search);
    const shown = list.children.length;
    await showResults(term, page + 1);
    (listLinks()[shown] ?? retryButton).focus();
  }

  /** Enter searches at once, and the arrow keys lead from the box through the results. */
  function onKey(event: KeyboardEvent): void {
    // While Chinese or Japanese is being typed, these keys choose among the keyboard's suggestions.
    if (event.isComposing) return;
    if (event.key === "Enter" && event.target === box) {
      // A phone's keyboard would cover the results.
      if (matchMedia("(pointer: coarse)").matches) box.blur();
      return void searchTyped();
    }
    const stops = [box, ...listLinks()];
    const position = stops.indexOf(event.target as HTMLElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = step && position >= 0 && stops[position + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  function onInput(): void {
    clearTimeout(timer);
    timer = setTimeout(() => void searchTyped(), SEARCH_DELAY_MS);
  }

  function retry(): void {
    box.focus();
    void searchAddress();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  box.addEventListener("input", onInput, options);
  root.addEventListener("keydown", onKey, options);
  more.addEventListener("click", () => void showMore(), options);
  retryButton.addEventListener("click", retry, options);
  addEventListener("popstate", () => void searchAddress(), options);

  // The box can be typed in before this script has arrived. After Back, the browser may also have filled it in.
  const isTyped = box.value && box.value.trim() !== readListQuery(location.search).term;
  const tracking = (isTyped ? searchTyped() : searchAddress()).then(() =>
    trackScrollPosition([".search-results li"]),
  );
  if (!box.value) box.focus({ preventScroll: true });
  return () => {
    clearTimeout(timer);
    listening.abort();
    void tracking.then((stop) => stop());
  };
}
