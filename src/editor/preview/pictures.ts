import type { FileChange } from "../../content/folder";
import type { Picture } from "../../preview/memory-source";
import { pictureAddress } from "../photos/addresses";
import type { ContentStore } from "../save/content-store";

const SIDE = 1280;

/** Each picture is a download, so the rest of a large gallery stays grey. */
const MOST_ON_A_PAGE = 40;

const GREY: Picture = {
  url: "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'%3E%3Cpath d='M0 0h4v3H0z' fill='%238883'/%3E%3C/svg%3E",
  width: 400,
  height: 300,
};

const measured = new WeakMap<object, Picture>();

async function measure(address: Promise<string | undefined>): Promise<void> {
  const image = new Image();
  try {
    image.src = (await address) ?? "";
    await image.decode();
    measured.set(address, {
      url: image.src,
      width: image.naturalWidth || 300,
      height: image.naturalHeight || 150,
    });
  } catch {
    // A picture that cannot be fetched or read stays grey, and is tried again at the next change.
  }
}

interface Pictures {
  find(file: string): Promise<Picture>;
  /** The pictures that were not at hand. A page never waits for them: it is drawn again once they are. */
  awaited: Promise<void>[];
}

/** The pictures of one page, from the content and from the `changes` that are not saved yet. */
export function picturesOf(store: ContentStore, changes: readonly FileChange[]): Pictures {
  const unsaved = new Map(
    changes.map(({ file, data }) => [file, data instanceof Uint8Array ? data : undefined]),
  );
  const asked = new Set<string>();
  const awaited: Promise<void>[] = [];
  async function find(file: string): Promise<Picture> {
    if (!asked.has(file) && asked.size >= MOST_ON_A_PAGE) return GREY;
    const address = pictureAddress(store, file, SIDE, unsaved.get(file));
    if (!measured.has(address) && !asked.has(file)) awaited.push(measure(address));
    asked.add(file);
    return measured.get(address) ?? GREY;
  }
  return { find, awaited };
}
