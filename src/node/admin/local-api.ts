import { existsSync, readdirSync, rmdirSync, statSync } from "node:fs";
import path from "node:path";
import { type FileChange, WriteError } from "../../content/folder";
import { folderOf, isIgnoredName } from "../../content/read/file-names";
import { reasonOf } from "../../content/wording";
import { fingerprint, type Snapshot } from "../../lib/editor";
import { diskFolder } from "../disk/disk-folder";
import { diskHistory } from "./disk-history";

const CONFLICT = 409;
const TOO_OLD = "This change is too old to be undone.";

const isPlainPath = (file: unknown): file is string =>
  typeof file === "string" &&
  !/[\\:\0]/.test(file) &&
  file.split("/").every((name) => name && !isIgnoredName(name));

/** The content folder on disk, as the editor in the browser lists, reads and saves it. */
export function localApi(dir: string): Record<string, (request: Request) => Promise<Response>> {
  const folder = diskFolder(dir);
  const history = diskHistory(dir);
  let lastSave: Promise<unknown> = Promise.resolve();

  async function snapshot(): Promise<Snapshot> {
    const files = new Map(
      folder.list().files.map((file) => {
        const { size = 0, mtimeMs, ino } = statSync(path.join(dir, file), { throwIfNoEntry: false }) ?? {};
        return [file, { size, version: `${size}-${mtimeMs}-${ino}` }];
      }),
    );
    return { version: await fingerprint(files), files };
  }

  async function listFiles(): Promise<Response> {
    const { version, files } = await snapshot();
    return Response.json({ version, files: [...files] });
  }

  /** A folder goes with its last file, as in Git: an empty one would be an edition that lacks its event.json. */
  function removeIfEmpty(name: string): void {
    const absolute = path.join(dir, name);
    if (!name || !existsSync(absolute) || readdirSync(absolute).length > 0) return;
    rmdirSync(absolute);
    removeIfEmpty(folderOf(name));
  }

  async function save(form: FormData): Promise<Response> {
    const files: unknown = JSON.parse(String(form.get("paths")));
    // The listing has a problem for each link that leads out of the folder.
    const links = folder.list().problems.map(({ file }) => `${file}/`);
    const isBehindLink = (file: string): boolean => links.some((link) => `${file}/`.startsWith(link));
    if (!Array.isArray(files) || !files.every(isPlainPath) || files.some(isBehindLink))
      return new Response("Only files inside the content folder can be saved.", { status: 400 });
    const changes: FileChange[] = [];
    for (const [index, file] of files.entries()) {
      const part = form.get(String(index));
      const data = part instanceof Blob ? new Uint8Array(await part.arrayBuffer()) : null;
      changes.push({ file, data, expected: folder.read(file) ?? null });
    }
    // The editor has checked its changes against one state of the whole folder, so no other will do.
    if (form.get("base") !== (await snapshot()).version) return new Response(null, { status: CONFLICT });
    try {
      await folder.write(changes);
      for (const { file } of changes.filter(({ data }) => !data)) removeIfEmpty(folderOf(file));
      await history.record(String(form.get("message") ?? ""), changes).catch((error: unknown) => {
        console.warn(`Saved, but it cannot be undone from the editor: ${reasonOf(error)}`);
      });
      return listFiles();
    } catch (error) {
      if (!(error instanceof WriteError)) throw error;
      return new Response(error.message, { status: error.reason === "changed" ? CONFLICT : 403 });
    }
  }

  return {
    "GET /api/files": listFiles,
    "GET /api/file": async ({ url }) => {
      const file = new URL(url).searchParams.get("path") ?? "";
      const bytes = folder.list().sizes.has(file) ? folder.read(file) : undefined;
      return bytes
        ? new Response(bytes as BodyInit)
        : new Response(`${file} is no longer there. Try again.`, { status: 404 });
    },
    "GET /api/history": async () => Response.json(history.all().map(({ files: _, ...change }) => change)),
    "GET /api/change": async ({ url }) => {
      const change = history.all().find(({ id }) => id === new URL(url).searchParams.get("id"));
      return change ? Response.json(change.files) : new Response(TOO_OLD, { status: 404 });
    },
    "GET /api/past": async ({ url }) => {
      const bytes = history.read(new URL(url).searchParams.get("hash") ?? "");
      return bytes ? new Response(bytes as BodyInit) : new Response(TOO_OLD, { status: 404 });
    },
    "POST /api/save": async (request) => {
      const form = await request.formData();
      const saved = lastSave.then(() => save(form));
      lastSave = saved.catch(() => undefined);
      return saved;
    },
  };
}
