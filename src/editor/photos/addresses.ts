import { isSvgName } from "../../content/read/file-names";
import { isFontName } from "../collections/file-names";
import type { ContentStore } from "../../changes/store";
import { redraw } from "./redraw";

/** A cache of object URLs, keyed by an unsaved picture's bytes or, for saved pictures, by the store. */
const made = new WeakMap<object, Map<string, Promise<string | undefined>>>();

const filesByAddress = new Map<string, string>();

export const findFileByAddress = (address: string): string | undefined => filesByAddress.get(address);

async function createAddress(
  bytes: Uint8Array | undefined,
  path: string,
  side: number,
): Promise<string | undefined> {
  if (!bytes) return undefined;
  if (isFontName(path)) return URL.createObjectURL(new Blob([bytes as BlobPart], { type: "font/woff2" }));
  if (!isSvgName(path)) {
    const picture = await redraw(new Blob([bytes as BlobPart]), side);
    return picture && URL.createObjectURL(picture);
  }
  // Opened in a tab, an SVG at a blob: address would run its scripts as the editor. At a data: address it cannot.
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes as BlobPart], { type: "image/svg+xml" }));
  await new Promise((resolve) => (reader.onloadend = resolve));
  return reader.result as string;
}

/** Where this page finds a picture or font of the content, or one that is `unsaved`. Each is fetched and reduced once. */
export function getFileAddress(
  store: ContentStore,
  path: string,
  side: number,
  unsaved?: Uint8Array,
): Promise<string | undefined> {
  const known = made.get(unsaved ?? store) ?? new Map<string, Promise<string | undefined>>();
  const key = `${side} ${path} ${store.snapshot.files.get(path)?.version}`;
  const address =
    known.get(key) ??
    Promise.resolve(unsaved ?? store.bytes(path)).then((bytes) => createAddress(bytes, path, side));
  made.set(unsaved ?? store, known.set(key, address));
  address.then(
    (url) => url && filesByAddress.set(url, path),
    () => known.delete(key),
  );
  return address;
}
