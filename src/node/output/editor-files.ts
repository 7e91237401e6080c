import { publishedEditor } from "../admin/published";
import { contentDir } from "../settings";
import type { Build, SiteFiles } from "./build";

/** GitHub's own workflows set GITHUB_API_URL, to another address on GitHub Enterprise. */
const apiRoot = (): string =>
  (process.env.GITHUB_API_URL?.trim() || "https://api.github.com").replace(/\/$/, "");

/** The editor, for a site that asks for it. */
export async function editorFiles({ content: { site, siteMap } }: Build): Promise<SiteFiles> {
  if (!site.editor || !siteMap.editorPath) return [];
  const { repo, branch = "main" } = site.editor;
  const files = await publishedEditor(contentDir(), { api: apiRoot(), repo, branch });
  return [...files].map(([name, data]) => [siteMap.editorPath + name, data]);
}
