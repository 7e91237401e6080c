import { type ContentFolder, type FileChange, listingOf, refuseIfChanged, toBytes } from "./folder";

/** `base` as it would be after the changes. What is written to it stays in memory too. */
export function withChanges(
  base: Omit<ContentFolder, "write">,
  changes: readonly FileChange[],
): ContentFolder {
  const changed = new Map<string, Uint8Array | null>();
  function apply(more: readonly FileChange[]): void {
    for (const { file, data } of more) changed.set(file, data === null ? null : toBytes(data));
  }
  apply(changes);

  const folder: ContentFolder = {
    name: base.name,
    list() {
      const listing = base.list();
      const sizes = new Map(listing.sizes);
      for (const [file, bytes] of changed) {
        if (bytes) sizes.set(file, bytes.length);
        else sizes.delete(file);
      }
      const emptied = (name: string): boolean =>
        [...changed].some(([file, bytes]) => !bytes && file.startsWith(`${name}/`));
      const folders = listing.folders.filter((name) => !emptied(name));
      return { ...listingOf(sizes, folders), problems: listing.problems };
    },
    read: (file, length) =>
      changed.has(file) ? changed.get(file)?.subarray(0, length) : base.read(file, length),
    async write(more) {
      refuseIfChanged(folder, more);
      apply(more);
    },
  };
  return folder;
}

export function memoryFolder(
  files: Readonly<Record<string, Uint8Array | string>> = {},
  name = "data",
): ContentFolder {
  const empty = { name, list: () => listingOf(new Map()), read: () => undefined };
  return withChanges(
    empty,
    Object.entries(files).map(([file, data]) => ({ file, data })),
  );
}
