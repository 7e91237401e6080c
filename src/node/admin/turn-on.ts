import { applyEdits, modify } from "jsonc-parser";
import { checkContent } from "../../content/check";
import type { ContentFolder } from "../../content/folder";
import { withChanges } from "../../content/memory-folder";
import { decodeText } from "../../content/read/decode";
import { formatProblems } from "../../content/report";

const SITE = "site.json";

/** Sets `editor` in site.json, so that the next build publishes the editor. The rest of the file stays as it is. */
export async function turnOnEditor(folder: ContentFolder, repo: string, branch: string): Promise<void> {
  const expected = folder.read(SITE) ?? new Uint8Array();
  const { text } = decodeText(expected);
  const editor = { repo, branch: branch === "main" ? undefined : branch };
  const data = applyEdits(
    text,
    modify(text, ["editor"], editor, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
  );
  const changes = [{ file: SITE, data, expected }];
  const { problems } = await checkContent(withChanges(folder, changes), { latestFormat: true });
  const errors = problems.filter(
    ({ severity, file, field = "editor" }) =>
      severity === "error" && file === SITE && field.startsWith("editor"),
  );
  if (errors.length > 0) throw new Error(`${formatProblems(errors, folder.name)}\n\nNothing was changed.`);
  await folder.write(changes);
}
