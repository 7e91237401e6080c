import { LOCAL_HEADER, type Snapshot, type StoredFile } from "../../lib/editor";
import { type Repository, StorageError } from "../../changes/repository";

const CONFLICT = 409;

async function request(address: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(address, { ...init, headers: { [LOCAL_HEADER]: "1" } }).catch(() => {
    throw new StorageError(
      'The editor\'s program has stopped. Keep this tab open, run "npm run edit" again, and then try once more.',
    );
  });
  if (response.ok || response.status === CONFLICT) return response;
  throw new StorageError(await response.text(), response.status);
}

const fetchBytes = async (address: string): Promise<Uint8Array> =>
  new Uint8Array(await (await request(address)).arrayBuffer());

async function readSnapshot(response: Response): Promise<Snapshot> {
  const { version, files } = (await response.json()) as { version: string; files: [string, StoredFile][] };
  return { version, files: new Map(files) };
}

/** The content folder that `npm run edit` serves. */
export const localRepository: Repository = {
  latest: async () => readSnapshot(await request("api/files")),
  read: (path) => fetchBytes(`api/file?${new URLSearchParams({ path })}`),
  history: async (path = "") => (await request(`api/history?${new URLSearchParams({ path })}`)).json(),
  listChangedFiles: async ({ id }) => (await request(`api/change?${new URLSearchParams({ id })}`)).json(),
  readPast: (hash) => fetchBytes(`api/past?${new URLSearchParams({ hash })}`),

  async commit(base, changes, message) {
    const body = new FormData();
    body.set("message", message);
    body.set("base", base.version);
    body.set("paths", JSON.stringify([...changes.keys()]));
    [...changes.values()].forEach((bytes, index) => {
      if (bytes) body.set(String(index), new Blob([bytes as BlobPart]));
    });
    const response = await request("api/save", { method: "POST", body });
    return response.ok ? readSnapshot(response) : undefined;
  },
};
