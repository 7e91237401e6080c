import type { Reporter } from "gatsby";
import type { Content } from "../../content/content";
import type { Edition } from "../../content/model";
import type { SiteAddress } from "../settings";

export interface Build extends SiteAddress {
  /** The content in the language that is being written. */
  content: Content;
  /** Puts a link of the site into that language. */
  localise(link: string): string;
  /** The editions that are published. */
  editions: Edition[];
  reporter: Reporter;
}

/** Files of the site, each with its address. */
export type SiteFiles = Iterable<readonly [path: string, data: Uint8Array | string]>;
