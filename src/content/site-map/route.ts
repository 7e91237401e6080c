/** One address of the site: a page to create, the 404 page, or a file. */
export interface Route {
  path: string;
  /** A file of src/templates, without its extension. */
  template?: string;
  context?: Record<string, unknown>;
  /** The anchors that links may name, besides #main. */
  anchors?: readonly string[];
  /** The permanent address of the same page, such as /2030/faq/ for /faq/. */
  aliasOf?: string;
  /** True for a route that a later release added. If the content has its address already, it is renamed with "-2". */
  isRenamedOnCollision?: boolean;
  /** The address that it would have had, if it has moved. */
  movedFrom?: string;
  /**
   * The file behind a page that the site does not link to automatically. The checker warns if the content has no
   * link to it.
   */
  needsLink?: string;
  /** It is published once for all languages, as a file of static/ is. */
  isShared?: boolean;
  /** A list's page with nothing in it. */
  isEmpty?: boolean;
  /** Pages that link to each other share a group, and one link to any of them is enough. */
  linkGroup?: string;
  /** It belongs to an edition after the current one, and only `develop` shows it. */
  isDraft?: boolean;
}
