// Works out the edits that move an old site into one edition, and a report of them. It writes nothing itself.
import { addFiles, type Edit } from "../../changes/edits";
import type { ContentStore } from "../../changes/store";
import { checkFormerAddress } from "../../content/checks/redirects";
import type { Content } from "../../content/content";
import { toBytes } from "../../content/folder";
import { type ListName } from "../../content/lists";
import { decodeLink, parsePage } from "../../content/markdown";
import { SYSTEM_NAMES } from "../../content/markdown-pages/names";
import { createAnchorFinder } from "../../content/markdown/anchors";
import { writeSetting } from "../../content/markdown/front-matter";
import type { Site } from "../../content/model";
import { isYearName } from "../../content/read/file-names";
import { OPTIONAL_PAGES } from "../../content/site-map/view";
import { capitalise, count, joinWords } from "../../content/wording";
import { isSitePath, isWebAddress } from "../../lib/addresses/links";
import { editionPath, pagePath, PAGES, postPath, stripTrailingSlash } from "../../lib/addresses/routes";
import { ImportError } from "../import-error";
import { groupBy } from "../../lib/util/group-by";
import { openEdition } from "../job";
import { planImport } from "../plan-import";
import { slugify } from "../values/ids";
import type { OldMenuEntry } from "./main-text";
import { OldFiles, type PreparePicture } from "./old-files";
import { isOnOwnHost, type LeftOut, type OldSite } from "./old-site";
import { getOldAddress, type OldPage, type OldPages, type Progress, readOldPages } from "./read-pages";
import { findTarget, type Move, rewritePage } from "./rewrite-page";

type Menu = Site["navigation"];

export interface MoveRequest {
  site: OldSite;
  year?: number;

  preparePicture: PreparePicture;
  onProgress: Progress;
}

export interface MovedPage {
  from: string;
  to: string;
  file: string;
  title: string;
  /** False if an earlier run brought it. It is then left as it is, with whatever editors have changed. */
  isNew: boolean;
  /** Its old address is one of the site's own pages, such as /committee/, which goes on showing that. */
  isAddressTaken: boolean;
}

/** A page that reads as one of our lists. */
export interface ListOffer {
  list: ListName;
  file: string;
  /** Absent where some cells must be fixed first. */
  entries?: number;
}

export interface MovePlan {
  year: number;
  pages: MovedPage[];
  pictures: string[];
  downloads: string[];
  /** The menu that is proposed. */
  menu: Menu;
  /** What sets that menu. It is empty on a second run, and for any edition but the current one. */
  menuEdits: Edit[];
  offers: ListOffer[];
  leftOut: LeftOut[];
  edits: Edit[];
}

/** The setting in a page's front matter by which a second run knows it again, wherever it has gone since. */
const MARK = "imported_from";
const MARK_LINE = new RegExp(`^${MARK}: *"?(.*?)"?$`, "m");

const toKey = (address: string): string => stripTrailingSlash(address).toLowerCase();

/** A page under one of these names would be refused, or would keep a list from its address later. */
const RESERVED = [...Object.values(PAGES), ...OPTIONAL_PAGES.keys(), "/index/", "/rooms/", "/search/"];
const RESERVED_FOLDERS = [...SYSTEM_NAMES, "talks", "speakers", "papers", "rooms", "files", "news", "admin"];

function proposeSlug({ path, title, date }: OldPage, year: number): string {
  const names = path
    .replace(/\.\w+(\?.*)?$/, path.includes("?") ? `/${(title ?? path).replaceAll("/", " ")}` : "")
    .split("/")
    .map(slugify)
    .filter((name) => name && name !== "index");
  if (names[0] === String(year) && !/^\d+$/.test(names[1] ?? "")) names.shift();
  if (date) return names.at(-1)?.replace(/^\d{4}-\d\d-\d\d-/, "") ?? "post";
  const [first = "welcome", ...rest] = names;
  const isReserved =
    RESERVED_FOLDERS.includes(first) ||
    isYearName(first) ||
    (rest.length === 0 && RESERVED.includes(`/${first}/`));
  return [isReserved ? `${first}-page` : first, ...rest].join("/");
}

interface Place {
  file: string;
  address: string;
  isNew: boolean;
}

/** Gives each old page a file and an address that nothing else has. */
function placePages({ pages, home }: OldPages, content: Content, year: number): Map<OldPage, Place> {
  const earlier = new Map(
    content.pages.flatMap((page) =>
      (page.year ?? year) === year ? [[MARK_LINE.exec(page.source)?.[1], page] as const] : [],
    ),
  );
  const taken = new Set(content.siteMap.routes.map(({ path }) => toKey(path)));
  const places = new Map<OldPage, Place>();
  const lastNumbers = new Map<string, number>();
  // The home page comes last, so that a page called "welcome" keeps its name.
  for (const page of pages.toSorted((a, b) => Number(a === home) - Number(b === home))) {
    const moved = earlier.get(getOldAddress(page.path));
    if (moved) {
      places.set(page, { file: moved.file, address: moved.path, isNew: false });
      continue;
    }
    const wanted = proposeSlug(page, year);
    for (let number = lastNumbers.get(wanted) ?? 1; !places.has(page); number += 1) {
      const slug = number > 1 ? `${wanted}-${number}` : wanted;
      const address = page.date ? postPath(slug, year) : pagePath(slug, year);
      if (taken.has(toKey(address)) || (!page.date && taken.has(`/${slug}`))) continue;
      taken.add(toKey(address));
      lastNumbers.set(wanted, number);
      const file = page.date ? `${year}/news/${page.date}-${slug}.md` : `${year}/pages/${slug}.md`;
      places.set(page, { file, address, isNew: true });
    }
  }
  return places;
}

/** Where each old file that was a page leads now. */
function findAddresses(old: OldPages, places: Map<OldPage, Place>, start: string): Map<string, string> {
  const addresses = new Map([...places].map(([{ path }, { address }]) => [path, address]));
  for (const path of old.empty) addresses.set(path, start);
  for (const [path, first] of old.forwards) {
    let [url, next] = [first, old.finder.find(first) ?? ""];
    // The limit ends a circle of forwards.
    for (let steps = 0; steps < 10 && old.forwards.has(next); steps += 1) {
      url = old.forwards.get(next) ?? url;
      next = old.finder.find(url) ?? "";
    }
    const isElsewhere = !next && !isOnOwnHost(url) && isWebAddress(url.href);
    addresses.set(path, addresses.get(next) ?? (isElsewhere ? url.href : start));
  }
  return addresses;
}

async function proposeMenu(
  move: Move,
  homeAddress: string | undefined,
  mend: (link: string) => string,
): Promise<Menu> {
  const seen = new Set<string>();
  async function convert({ label, link, children = [] }: OldMenuEntry): Promise<Menu> {
    const inner: NonNullable<Menu[number]["children"]> = [];
    for (const child of children)
      for (const { label, to } of await convert(child)) if (to) inner.push({ label, to });
    if (inner.length > 0) return [{ label, children: inner }];
    const target = link ? await findTarget(move, new URL(link)) : undefined;
    if (!target || !("link" in target)) return [];
    const to = target.link === homeAddress || /^home$/i.test(label) ? PAGES.home : mend(target.link);
    const isRepeat = seen.has(to);
    seen.add(to);
    return isRepeat ? [] : [{ label, to }];
  }
  const menu: Menu = [];
  for (const entry of move.old.menu) menu.push(...(await convert(entry)));
  // The new site has a home page of its own, so the text of the old one needs a link.
  if (homeAddress && ![...seen].some((to) => to.startsWith(homeAddress)))
    menu.splice(Number(menu[0]?.to === PAGES.home), 0, { label: "Welcome", to: homeAddress });
  return menu;
}

/** The present entries stay, after the old site's, unless they repeat one or lead to a list with nothing in it. */
function mergeMenus(proposed: Menu, { site, siteMap }: Content): Menu {
  const links = new Set(
    proposed.flatMap(({ to, children = [] }) => [to, ...children.map((each) => each.to)]),
  );
  const empty = new Set(siteMap.routes.flatMap(({ path, isEmpty }) => (isEmpty ? path : [])));
  const kept = site.navigation.filter(({ to }) => !to || (!links.has(to) && !empty.has(to)));
  const isHome = ({ to }: Menu[number]): boolean => to === PAGES.home;
  return [...kept.filter(isHome), ...proposed, ...kept.filter((entry) => !isHome(entry))];
}

const LIST_TITLES: [ListName, RegExp][] = [
  ["committee", /comm?it|comit|organi[sz]|chairs/i],
  ["dates", /dates|deadline|fechas|termine/i],
  ["papers", /accepted|^(list of )?(papers|posters)/i],
  ["schedule", /schedule|program|agenda|timetable/i],
];
const MOST_OFFERS = 12;

/** A page's title says which list it may be, and the list's own importer whether it is one. */
async function findOffers(
  pages: readonly MovedPage[],
  texts: ReadonlyMap<string, string>,
  store: ContentStore,
  year: number,
): Promise<ListOffer[]> {
  const candidates = pages.flatMap(({ file, title }) => {
    const list = LIST_TITLES.find(([, words]) => words.test(title))?.[0];
    return list && file.includes("pages/") ? { list, file } : [];
  });
  const offers: ListOffer[] = [];
  for (const { list, file } of candidates.slice(0, MOST_OFFERS)) {
    const bytes = toBytes(texts.get(file) ?? store.text(file) ?? "");
    const { lists, columns, changes } = await planImport({ kind: list, fileName: file, bytes, year }, store);
    const entries = lists.find((each) => each.file.endsWith(`/${list}.json`))?.added.length ?? 0;
    const needsFixes =
      changes.length === 0 && lists.length === 0 && columns.filter(({ field }) => field).length > 1;
    if (entries > 1 || needsFixes) offers.push({ list, file, entries: entries || undefined });
  }
  return offers;
}

export async function planMove(request: MoveRequest, store: ContentStore): Promise<MovePlan> {
  const { site, preparePicture, onProgress } = request;
  const { year } = await openEdition(store, request.year);
  const { content } = await store.check();
  if (!content) throw new ImportError("The content has errors.", { to: "see them", use: "check" });
  const old = await readOldPages(site, onProgress);
  if (old.pages.length === 0)
    throw new ImportError(
      "None of its pages has any text.",
      "Choose the site as it is published. Pages that a script fills in must be saved from a browser first.",
    );

  const isCurrent = year === content.site.currentEdition;
  const places = placePages(old, content, year);
  const addresses = findAddresses(old, places, isCurrent ? PAGES.home : editionPath(year));
  const files = new OldFiles(year, preparePicture, async (file, hash) =>
    store.snapshot.files.has(file) ? store.has(file, hash) : undefined,
  );
  const leftOut = [
    ...old.leftOut,
    ...old.empty.map((path) => ({ what: getOldAddress(path), why: "It has no text of its own." })),
  ];
  const move: Move = { site, old, files, addresses, leftOut };

  const bodies = new Map<OldPage, string>();
  const anchorsAt = new Map(content.pages.map(({ path, anchors }) => [path, createAnchorFinder(anchors)]));
  for (const [page, { file, address, isNew }] of places) {
    if (!isNew) continue;
    await onProgress("Bringing pages and pictures", bodies.size + 1, places.size);
    const body = await rewritePage(move, page, file);
    const { anchors, refusal } = parsePage(body, { hasTitle: false });
    if (refusal) leftOut.push({ what: getOldAddress(page.path), why: refusal.message });
    bodies.set(page, refusal ? "" : body);
    anchorsAt.set(address, createAnchorFinder(anchors));
  }

  /** A link to an anchor that has not survived leads to the top of its page. */
  function mendLink(link: string): string {
    const [address = "", typed] = link.split("#");
    if (typed === undefined || !isSitePath(link) || address.includes("/files/")) return link;
    const anchor = anchorsAt.get(address)?.(decodeLink(typed));
    return anchor ? `${address}#${anchor}` : address;
  }

  const homeAddress = old.home && places.get(old.home)?.address;
  const isFirstRun = [...places.values()].every(({ isNew }) => isNew);

  const proposed = isFirstRun ? await proposeMenu(move, homeAddress, mendLink) : [];

  // The new site may be published in the same folder as the old one, or at the top of the same domain.
  const ownFolder = new URL(content.site.url ?? "https://site.invalid").pathname;
  const folders = toKey(ownFolder) === toKey(old.folder) ? [""] : ["", old.folder.slice(0, -1)];
  const routes = new Set(content.siteMap.routes.map(({ path }) => toKey(path)));
  const claimed = new Set(
    [...[...places.values()].map(({ address }) => address), ...files.downloads.values()].map(toKey),
  );
  function claimOldAddresses(path: string): string[] {
    return [...new Set(folders)].flatMap((folder) => {
      const from = (folder + getOldAddress(path)).replaceAll("%", "%25");
      if (routes.has(toKey(from)) || claimed.has(toKey(from))) return [];
      claimed.add(toKey(from));
      if (!checkFormerAddress(from)) return from;
      if (!folder) leftOut.push({ what: from, why: "A static host cannot answer at this old address." });
      return [];
    });
  }

  const formerPaths = groupBy(addresses.keys(), (path) => addresses.get(path));
  const usualLanguage = (content.site.language ?? "en").slice(0, 2);
  const texts = new Map<string, string>();
  const pages = [...places].map(([page, { file, address, isNew }]): MovedPage => {
    const from = getOldAddress(page.path);
    const title = page.title ?? capitalise(address.split("/").at(-2) ?? "");
    const isShort = isCurrent && toKey(`/${year}${from}`) === toKey(address);
    const redirects = (formerPaths.get(address) ?? []).flatMap(claimOldAddresses);
    const settings = {
      [MARK]: from,
      redirect_from: redirects.filter((each) => !isShort || each !== from),
      lang:
        /^[a-z]{2,3}(-\w+)*$/.test(page.language ?? "") && !page.language?.startsWith(usualLanguage)
          ? page.language
          : undefined,
      title,
    };
    const body = (bodies.get(page) ?? "").replace(/(?<=\]\(|href=")\/[^\s()"#]*#[^\s()"]*/g, mendLink);
    let front = "";
    for (const [name, value] of Object.entries(settings))
      if (value?.length) front = writeSetting(front, name, value);
    if (isNew) texts.set(file, `${front}${body}\n`);
    return {
      from,
      to: address,
      file,
      title,
      isNew,
      isAddressTaken: isNew && !isShort && routes.has(toKey(from)),
    };
  });

  // A short address goes on to next year's page of the same name.
  const shorten = <Entry extends { to?: string }>(entry: Entry): Entry =>
    isCurrent && entry.to && !/^\/\d+\/(news|files)\//.test(entry.to)
      ? { ...entry, to: entry.to.replace(new RegExp(`^/${year}(?=/.)`), "") }
      : entry;
  const menu = proposed.map((entry) =>
    entry.children ? { ...entry, children: entry.children.map(shorten) } : shorten(entry),
  );

  const others = [...files.downloads, ...(isFirstRun ? addresses : [])];
  const redirects = others.flatMap(([path, to]) => claimOldAddresses(path).map((from) => ({ from, to })));
  const { navigation, redirects: present } = content.site;
  const editSite = (base: Partial<Site>, wanted: Partial<Site>): Edit => ({
    kind: "json",
    file: "site.json",
    base,
    wanted,
  });
  for (const path of isFirstRun ? site.files.keys() : [])
    if (/\.(pdf|docx?|pptx?|od[pt]|zip)$/i.test(path) && !files.has(path))
      leftOut.push({
        what: `/${path}`,
        why: "No page's text links to it, so it may not be meant for visitors.",
      });

  const added = Object.keys(files.added);
  return {
    year,
    pages,
    pictures: added.filter((file) => file.startsWith(`${year}/images/`)),
    downloads: added.filter((file) => file.startsWith(`${year}/files/`)),
    menu,
    menuEdits:
      isCurrent && menu.length > 0
        ? [editSite({ navigation }, { navigation: mergeMenus(menu, content) })]
        : [],
    offers: await findOffers(pages, texts, store, year),
    leftOut: [...new Map(leftOut.map((each) => [each.why + each.what, each])).values()],
    edits: [
      ...addFiles({ ...files.added, ...Object.fromEntries(texts) }),
      ...(redirects.length > 0
        ? [editSite({ redirects: present }, { redirects: [...(present ?? []), ...redirects] })]
        : []),
    ],
  };
}

export function summariseMove({ pages, pictures, downloads, year }: MovePlan): string {
  const added = pages.filter(({ isNew }) => isNew).length;
  const amounts = [
    count(added, "page"),
    count(pictures.length, "picture"),
    count(downloads.length, "download"),
  ];
  const kept =
    added < pages.length
      ? ` Left as they are, from an earlier move: ${count(pages.length - added, "page")}.`
      : "";
  return `New in ${year}: ${joinWords(amounts)}.${kept}`;
}

export const describeOffer = ({ entries }: ListOffer): string =>
  entries ? count(entries, "entry", "entries") : "some cells need fixing";
