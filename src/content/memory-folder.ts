import { type ContentFolder, type FileChange, createListing, toBytes } from "./folder";

/** `base` as it would be after the changes. */
export function overlayChanges(base: ContentFolder, changes: readonly FileChange[]): ContentFolder {
  const changed = new Map(changes.map(({ file, data }) => [file, data === null ? null : toBytes(data)]));
  return {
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
      return { ...createListing(sizes, folders), problems: listing.problems };
    },
    read: (file, length) =>
      changed.has(file) ? changed.get(file)?.subarray(0, length) : base.read(file, length),
  };
}

export function memoryFolder(
  files: Readonly<Record<string, Uint8Array | string>> = {},
  name = "data",
): ContentFolder {
  const empty = { name, list: () => createListing(new Map()), read: () => undefined };
  return overlayChanges(
    empty,
    Object.entries(files).map(([file, data]) => ({ file, data })),
  );
}
