import { type Changes, StorageError } from "../../changes/repository";
import type { PastChange, Snapshot } from "../../lib/editor";
import { diskFolder } from "../disk/disk-folder";
import { diskRepository } from "../disk/disk-repository";

type Handler = (request: Request) => Promise<Response>;

const CONFLICT = 409;

const getParameter = ({ url }: Request, name: string): string => new URL(url).searchParams.get(name) ?? "";

const sendSnapshot = ({ version, files }: Snapshot): Response =>
  Response.json({ version, files: [...files] });

async function readChanges(form: FormData): Promise<Changes> {
  const changes = new Map<string, Uint8Array | undefined>();
  for (const [index, file] of (JSON.parse(String(form.get("paths"))) as unknown[]).entries()) {
    const part = form.get(String(index));
    changes.set(String(file), part instanceof Blob ? new Uint8Array(await part.arrayBuffer()) : undefined);
  }
  return changes;
}

const withErrorsAsResponses =
  (handle: Handler): Handler =>
  (request) =>
    handle(request).catch((error: unknown) => {
      if (error instanceof StorageError) return new Response(error.message, { status: error.status ?? 403 });
      throw error;
    });

/** The content folder's repository over HTTP. src/editor/storage/local.ts is the other end. */
export function localApi(dir: string): Record<string, Handler> {
  const repository = diskRepository(dir);
  const handlers: Record<string, Handler> = {
    "GET /api/files": async () => sendSnapshot(await repository.latest()),
    "GET /api/file": async (request) => {
      const file = getParameter(request, "path");
      // Only a listed file is served, so that a link cannot lead out of the folder.
      const size = diskFolder(dir).list().sizes.get(file);
      if (size === undefined) throw new StorageError(`${file} is no longer there. Try again.`, 404);
      return new Response((await repository.read(file, { size, version: "" })) as BodyInit);
    },
    "GET /api/history": async (request) =>
      Response.json(await repository.history(getParameter(request, "path"))),
    "GET /api/change": async (request) =>
      Response.json(await repository.listChangedFiles({ id: getParameter(request, "id") } as PastChange)),
    "GET /api/past": async (request) =>
      new Response((await repository.readPast(getParameter(request, "hash"))) as BodyInit),
    "POST /api/save": async (request) => {
      const form = await request.formData();
      const base = { version: String(form.get("base")), files: new Map() };
      const saved = await repository.commit(base, await readChanges(form), String(form.get("message") ?? ""));
      return saved ? sendSnapshot(saved) : new Response(null, { status: CONFLICT });
    },
  };
  return Object.fromEntries(
    Object.entries(handlers).map(([route, handle]) => [route, withErrorsAsResponses(handle)]),
  );
}
