import fs from "node:fs/promises";
import path from "node:path";
import { type Browser, chromium } from "playwright-core";
import { serveSite, type SiteServer } from "../../src/host/server";
import { BROWSER_FLAGS } from "../browser";
import { buildSite } from "../workspace";
import { copyFolder, type Outline, type PageName } from "./content";

/**
 * The variants to compare: the built site, a baseline without external scripts (the "floor"), and the page as stock
 * Gatsby would load it.
 */
export type Variant = "page" | "floor" | "stock";

const LOADER = /<script data-loader="([^"]*)"[^>]*>.*?<\/script>/s;

/** The scripts that Gatsby's own tags load. They then fetch the page's data and code. */
const GATSBYS_OWN = /\/(webpack-runtime|framework|app)-[^/]*$/;

/** A built page's HTML as one of its variants. */
export function applyVariant(html: string, variant: Variant): string {
  if (variant === "page") return html;
  // A variant must differ from the built page, or the comparison would always pass.
  if (!LOADER.test(html))
    throw new Error(`A page has no <script data-loader>, so its ${variant} cannot be made.`);
  return html.replace(LOADER, (_, addresses: string) => {
    const scripts =
      variant === "stock" ? addresses.split(" ").filter((address) => GATSBYS_OWN.test(address)) : [];
    return scripts.map((address) => `<script src="${address}" async></script>`).join("");
  });
}

export interface Settings {
  content: Outline;
  workspace: string;
  browserPath: string;
  pages: readonly PageName[];
  runs: number;
  /** A folder of large photos for the gallery. */
  photos?: string;
  /** The folder in which bare Gatsby is built. */
  getBaseline: string;
}

export const progress = (message: string): void => console.error(`… ${message}`);

/** What the parts of the benchmark share: a workspace, a browser, and the content built and served once. */
export class Bench {
  private readonly servers: SiteServer[] = [];
  private readonly urls = new Map<Variant, string>();
  private launched?: Browser;

  constructor(readonly settings: Settings) {}

  /** A folder of the benchmark's own. */
  scratch(name: string): string {
    return path.join(this.settings.workspace, "scratch", name);
  }

  async browser(): Promise<Browser> {
    return (this.launched ??= await chromium.launch({
      executablePath: this.settings.browserPath,
      args: BROWSER_FLAGS,
    }));
  }

  /** The chosen pages that the content has, each with its path. */
  pages(): { name: PageName; path: string }[] {
    return this.settings.pages.flatMap((name) => {
      const found = this.settings.content.paths[name];
      return found ? { name, path: found } : [];
    });
  }

  async build(contentDir: string, env: Record<string, string> = {}): Promise<void> {
    progress(`building ${path.basename(contentDir)}`);
    const settings = { CONTENT_DIR: contentDir, SITE_URL: process.env.SITE_URL ?? "", ...env };
    const { code, output } = await buildSite(this.settings.workspace, settings);
    if (code !== 0) throw new Error(`The build of ${contentDir} failed:\n${output}`);
  }

  /** Builds some content and serves it. The address is good until the next build. */
  async buildAndServe(content: Outline): Promise<string> {
    await this.build(content.dir);
    return this.serve(path.join(this.settings.workspace, "public"), content);
  }

  /** The address of a variant of the chosen content. It is served from a copy, which outlasts later builds. */
  async url(variant: Variant): Promise<string> {
    const known = this.urls.get(variant);
    if (known) return known;
    const { content, workspace } = this.settings;
    await (variant === "page" ? this.build(content.dir) : this.url("page"));

    const root = this.scratch(variant);
    copyFolder(variant === "page" ? path.join(workspace, "public") : this.scratch("page"), root);
    for (const page of Object.values(content.paths).filter((each) => each !== undefined)) {
      const file = path.join(root, page, "index.html");
      await fs.writeFile(file, applyVariant(await fs.readFile(file, "utf8"), variant));
    }
    const url = await this.serve(root, content);
    this.urls.set(variant, url);
    return url;
  }

  async close(): Promise<void> {
    await this.launched?.close();
    for (const server of this.servers) await server.close();
    await fs.rm(this.scratch(""), { recursive: true, force: true });
  }

  /** Serves a built site until the benchmark ends. */
  async serve(root: string, { pathPrefix }: Outline): Promise<string> {
    const server = await serveSite({ root, pathPrefix });
    this.servers.push(server);
    return server.url;
  }
}
