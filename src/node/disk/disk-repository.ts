import fs from "node:fs";
import path from "node:path";
import { lock } from "proper-lockfile";
import { type Changes, type Repository, StorageError } from "../../changes/repository";
import { isIgnoredName } from "../../content/read/file-names";
import { getErrorMessage } from "../../content/wording";
import { fingerprint, type Snapshot } from "../../lib/editor";
import { diskFolder, refuseOtherFolder } from "./disk-folder";
import { diskHistory } from "./history";
import { explainWriteFailure, writeAtomically } from "./journal";

/** The lock of a process that was killed is taken over after `stale` milliseconds. */
const LOCKING = { stale: 5000, retries: { retries: 150, factor: 1, minTimeout: 100 } };

const isPlainPath = (file: string): boolean =>
  !/[\\:\0]/.test(file) && file.split("/").every((name) => name && !isIgnoredName(name));

function throwNotFound(message: string): never {
  throw new StorageError(message, 404);
}

/** A content folder on this computer, with its history. The commands and the server of `npm run edit` share it. */
export function diskRepository(location: string): Repository {
  const dir = path.resolve(location);
  const folder = diskFolder(dir);
  const history = diskHistory(dir);

  async function takeSnapshot(): Promise<Snapshot> {
    const files = new Map(
      folder.list().files.map((file) => {
        const { size = 0, mtimeMs, ino } = fs.statSync(path.join(dir, file), { throwIfNoEntry: false }) ?? {};
        return [file, { size, version: `${size}-${mtimeMs}-${ino}` }];
      }),
    );
    return { version: await fingerprint(files), files };
  }

  function refuseOutsideFiles(changes: Changes): void {
    // The listing has a problem for each link that leads out of the folder.
    const links = folder.list().problems.map(({ file }) => `${file}/`);
    const isInside = (file: string): boolean =>
      isPlainPath(file) && !links.some((link) => `${file}/`.startsWith(link));
    if (![...changes.keys()].every(isInside))
      throw new StorageError("Only files inside the content folder can be saved.", 400);
  }

  /** Writers take turns, so that no other can come between the comparison with the base and the writing. */
  async function takeLock(): Promise<() => Promise<void>> {
    try {
      fs.mkdirSync(dir, { recursive: true });
      return await lock(dir, { ...LOCKING, lockfilePath: path.join(dir, ".writing") });
    } catch (error) {
      throw explainWriteFailure(dir, error);
    }
  }

  const TOO_OLD = "This change is too old to be undone.";
  return {
    latest: takeSnapshot,
    read: async (file) => folder.read(file) ?? throwNotFound(`${file} is no longer there. Try again.`),
    history: async (file) =>
      history
        .all()
        .filter(({ files }) => !file || files.some((each) => each.path === file))
        .map(({ files: _, ...change }) => change),
    listChangedFiles: async ({ id }) =>
      history.all().find((change) => change.id === id)?.files ?? throwNotFound(TOO_OLD),
    readPast: async (hash) => history.read(hash) ?? throwNotFound(TOO_OLD),

    async commit(base, changes, message) {
      refuseOtherFolder(dir);
      refuseOutsideFiles(changes);
      const release = await takeLock();
      try {
        // The changes were checked against one state of the whole folder, so no other state will do.
        if ((await takeSnapshot()).version !== base.version) return undefined;
        const change = await history
          .prepare(message, changes, (file) => folder.read(file))
          .catch(
            (error: unknown) =>
              void console.warn(`This cannot be undone from the editor: ${getErrorMessage(error)}`),
          );
        writeAtomically(dir, changes, change);
        return await takeSnapshot();
      } finally {
        await release();
      }
    },
  };
}
