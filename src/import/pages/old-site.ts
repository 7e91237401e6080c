// An old site as it was published: its files by their paths, whether they came from a folder, a ZIP or an address.
import { createDocument } from "@mixmark-io/domino";
import { unzipSync } from "fflate";
import { megabytes } from "../../content/limits";
import { decodeLink } from "../../content/markdown";
import { decodeText } from "../../content/read/decode";
import { getFolder, isIgnoredName } from "../../content/read/file-names";
import { count } from "../../content/wording";
import { ImportError } from "../import-error";

export const SITE_LIMITS = { pages: 5000, bytes: 1024 ** 3, pageBytes: 5 * 1024 ** 2 };

export interface OldFile {
  size: number;
  read(): Promise<Uint8Array>;
}

/** Something that did not come along. */
export interface LeftOut {
  /** Its old address, or a few of its words. */
  what: string;
  why: string;
  /** The old page that it was on. */
  page?: string;
}

export interface OldSite {
  /** By their path from the home page's folder, such as "venue/index.html". */
  files: ReadonlyMap<string, OldFile>;
  /** The address of that folder, if the site was fetched. */
  address?: string;
  leftOut?: LeftOut[];
}

export const holdInMemory = (bytes: Uint8Array): OldFile => ({
  size: bytes.length,
  read: () => Promise.resolve(bytes),
});

/** Whether a file may be a page. Its first characters decide in the end. */
export const mayBePage = (path: string): boolean =>
  /(\.([sx]?html?|php|aspx?|jsp)|(^|\/)[^./?]*)(\?.*)?$/i.test(path);

export const isIndex = (path: string): boolean => /(^|\/)(index|default)\.\w+$/i.test(path);

export const isPublishedName = (name: string): boolean => !isIgnoredName(name) && name !== "node_modules";

/** Takes the files of a folder or a ZIP. The site may lie in a folder of its own there, such as "backup/public/". */
export function collectSite(entries: readonly (readonly [path: string, file: OldFile])[]): OldSite {
  // A name such as ".." starts with a dot, so it is never published.
  const files = entries
    .map(([path, file]) => [path.replaceAll("\\", "/").replace(/^\/+/, "").normalize(), file] as const)
    .filter(([path]) => path.split("/").every((name) => name && isPublishedName(name)));
  const pages = files.map(([path]) => path).filter((path) => /\.[sx]?html?$/i.test(path));
  if (pages.length === 0)
    throw new ImportError(
      "There is no HTML page in it.",
      "Choose the site as it is published: for Jekyll that is the folder _site, and for Hugo the folder public.",
    );
  let root = getFolder(pages[0] ?? "");
  for (const page of pages) while (root && !page.startsWith(`${root}/`)) root = getFolder(root);
  const start = root && `${root}/`;
  return {
    files: new Map(
      files.flatMap(([path, file]) => (path.startsWith(start) ? [[path.slice(start.length), file]] : [])),
    ),
  };
}

export function refuseTooManyBytes(bytes: number): void {
  if (bytes <= SITE_LIMITS.bytes) return;
  throw new ImportError(
    `The site is over the limit of ${megabytes(SITE_LIMITS.bytes)}.`,
    "Take out its videos and other large files, or move one year at a time.",
  );
}

export function refuseTooManyPages(pages: number): void {
  if (pages <= SITE_LIMITS.pages) return;
  throw new ImportError(
    `The site has more than ${count(SITE_LIMITS.pages, "page")}.`,
    "Move one year at a time.",
  );
}

export function unzipSite(zip: Uint8Array): OldSite {
  let entries: Record<string, Uint8Array>;
  try {
    // The first pass unpacks nothing, so that a ZIP that is too large is refused at once.
    let total = 0;
    unzipSync(zip, { filter: ({ originalSize }) => Boolean(refuseTooManyBytes((total += originalSize))) });
    entries = unzipSync(zip);
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError(
      "It is no ZIP file, or a damaged one.",
      "Choose the site's folder, or pack it again.",
    );
  }
  return collectSite(Object.entries(entries).map(([path, bytes]) => [path, holdInMemory(bytes)]));
}

export function decodePage(bytes: Uint8Array, charset?: string): string {
  const start = new TextDecoder().decode(bytes.subarray(0, 4096));
  try {
    return decodeText(bytes, charset ?? /<meta[^>]+charset=["']?([\w-]+)/i.exec(start)?.[1]).text;
  } catch {
    // A browser, too, ignores a charset that does not exist.
    return decodeText(bytes).text;
  }
}

/** The parser runs no script and loads nothing, in a browser too. */
export const parseHtml = (html: string): Document => createDocument(html, true);

export const selectAll = (root: ParentNode, selector: string): Element[] =>
  Array.from(root.querySelectorAll(selector));

export const getText = (node: Node | null | undefined): string =>
  (node?.textContent ?? "").replace(/\s+/g, " ").trim();

/** Stands for the old site's own host, which the files of a folder do not name. */
const OWN_HOST = "old-site.invalid";
/** Stands for the folder that the site was published in, so that a relative link differs from one like "/2019/cfp/". */
const OWN_FOLDER = "/~";

export function parseLink(link: string, base: string | URL): URL | undefined {
  try {
    return new URL(link, base);
  } catch {
    return undefined;
  }
}

export const getPageUrl = (path: string): URL =>
  new URL(`https://${OWN_HOST}${OWN_FOLDER}/${path.split("/").map(encodeURIComponent).join("/")}`);

export const isOnOwnHost = ({ hostname }: URL): boolean => hostname === OWN_HOST;

/** An address without what makes no difference to a site: its protocol, "www." and doubled slashes. */
const toPlace = ({ host, pathname }: URL): string =>
  host.replace(/^www\./, "") + decodeLink(pathname).normalize().replace(/\/+/g, "/");

/**
 * Finds the file that a link means. Pages often link to each other by their full address, as in
 * "https://example.org/2019/cfp/", and a folder does not say where it was published. So that is learnt from the links.
 */
export class FileFinder {
  private readonly paths = new Map<string, string>();
  private readonly evidence = new Map<string, { files: Set<string>; isLoadedFrom: boolean }>();
  private roots: string[] = [];

  constructor(private readonly site: OldSite) {
    for (const path of site.files.keys()) this.paths.set(path.toLowerCase(), path).set(path, path);
  }

  /** Looks for a file as hosts do: "cfp" may be "cfp.html" or "cfp/index.html". */
  private findFile(path: string, search = ""): string | undefined {
    const stem = path.replace(/(^|\/)index\.\w+$|\/$/, "");
    const index = stem ? `${stem}/index` : "index";
    const query = decodeLink(search);
    const names = [
      ...(query ? [path + query, `${index}.html${query}`] : []),
      ...[path, `${index}.html`, `${index}.htm`, `${index}.php`, `${stem}.html`, `${path}.html`],
    ];
    for (const name of names) {
      const found = this.paths.get(name) ?? this.paths.get(name.toLowerCase());
      if (found) return found;
    }
    return undefined;
  }

  /** `isLoaded` is for what a page loads or names as its own address, since that is rarely on another site. */
  learnFrom(url: URL, isLoaded: boolean): void {
    const place = toPlace(url);
    if (!/^https?:$/.test(url.protocol) || place.startsWith(`${OWN_HOST}${OWN_FOLDER}/`)) return;
    for (let end = place.indexOf("/") + 1; end > 0 && end < place.length; end = place.indexOf("/", end) + 1) {
      const [root, rest] = [place.slice(0, end), place.slice(end)];
      const file = isIndex(rest) && !rest.includes("/") ? undefined : this.findFile(rest);
      if (!file) continue;
      const seen = this.evidence.get(root) ?? { files: new Set(), isLoadedFrom: false };
      this.evidence.set(root, { files: seen.files.add(file), isLoadedFrom: seen.isLoadedFrom || isLoaded });
      return;
    }
  }

  /** Decides where the site was published, and returns its folder there, such as "/2019/" or "/". */
  settle(pages: number): string {
    const ranked = [...this.evidence].sort(([, a], [, b]) => b.files.size - a.files.size);
    const most = ranked[0]?.[1].files.size ?? 0;
    // Last year's site has pages of the same names, so a few links to it prove nothing.
    const learnt = ranked
      .filter(([root, { files, isLoadedFrom }]) =>
        root.startsWith(OWN_HOST) || isLoadedFrom
          ? files.size * 4 >= most
          : files.size >= Math.max(3, pages / 2),
      )
      .map(([root]) => root);
    const known = this.site.address ? [toPlace(new URL(this.site.address))] : learnt;
    const folder = known[0]?.replace(/^[^/]+/, "") ?? "/";
    this.roots = [`${OWN_HOST}${OWN_FOLDER}/`, ...known, OWN_HOST + folder, `${OWN_HOST}/`];
    return folder;
  }

  /** A picture that the folder has is taken from there, even if the page loads it through another host's cache. */
  find(url: URL, isPicture = false): string | undefined {
    const place = toPlace(url);
    for (const root of isPicture ? [...this.roots, ...this.evidence.keys()] : this.roots) {
      const file = `${place}/`.startsWith(root) && this.findFile(place.slice(root.length), url.search);
      if (file) return file;
    }
    return undefined;
  }

  /** The link as the old site's visitors would have seen it. */
  describe(url: URL): string {
    return isOnOwnHost(url) ? decodeLink(url.pathname).replace(`${OWN_FOLDER}/`, "/") : url.href;
  }
}
