/** What Sveltia writes in one save: each file's text, or undefined for a file that it removes. */
export type Writes = ReadonlyMap<string, string | undefined>;

const TEMPORARY = /(^|\/)\.sveltia-tmp-/;

/**
 * A folder that exists only in memory, with as much of `FileSystemDirectoryHandle` as Sveltia calls. Sveltia has
 * no interface for another store, and no hook before a removal, but all that it saves passes through here.
 * `save` gets the writes of one save together; if it rejects, Sveltia keeps the form open.
 */
export function virtualFolder(files: Map<string, string>, save: (writes: Writes) => Promise<void>): object {
  let batch: { writes: Map<string, string | undefined>; saved: Promise<void> } | undefined;

  // Sveltia starts all the writes of a save before the next task, so one timer gathers them.
  function write(path: string, text: string | undefined): Promise<void> {
    if (!batch) {
      const writes = new Map<string, string | undefined>();
      const saved = new Promise((resolve) => setTimeout(resolve)).then(async () => {
        batch = undefined;
        await save(writes);
        for (const [file, written] of writes) {
          if (written === undefined) files.delete(file);
          else files.set(file, written);
        }
      });
      batch = { writes, saved };
    }
    batch.writes.set(path, text);
    return batch.saved;
  }

  /** Making 7,000 real `File` objects takes seconds, and of a listed one Sveltia reads only this. */
  function listed(folder: string, name: string): object | undefined {
    const text = files.get(folder + name);
    return text === undefined
      ? undefined
      : { kind: "file", name, getFile: () => ({ size: text.length, text: () => text }) };
  }

  function writable(folder: string, name: string): object {
    let text = "";
    let moved: Promise<void> | undefined;
    return {
      kind: "file",
      name,
      getFile: () => new File([text], name),
      createWritable: () => ({
        write(data: string) {
          text = data;
          return TEMPORARY.test(name) ? undefined : write(folder + name, text);
        },
        close: () => undefined,
      }),
      // Sveltia repeats a move that fails, which must not repeat the save.
      move: (_: object, finalName: string) => (moved ??= write(folder + finalName, text)),
    };
  }

  function directory(folder: string): object {
    return {
      kind: "directory",
      name: folder,
      getDirectoryHandle: (name: string) => directory(`${folder}${name}/`),
      getFileHandle: (name: string) => writable(folder, name),
      removeEntry: (name: string) => (files.has(folder + name) ? write(folder + name, undefined) : undefined),
      *entries() {
        const inside = [...files.keys()].filter((path) => path.startsWith(folder));
        for (const name of new Set(inside.map((path) => path.slice(folder.length).replace(/\/.*/, ""))))
          yield [name, listed(folder, name) ?? directory(`${folder}${name}/`)];
      },
    };
  }

  return directory("");
}
