import type { FileChange } from "../../content/folder";
import { INK_SAMPLE, measureInk, classifyInk } from "../../lib/media/ink";
import type { Picture } from "../../preview/memory-source";
import { getFileAddress } from "../photos/addresses";
import type { ContentStore } from "../../changes/store";

const SIDE = 1280;

/** Each picture is a download, so the rest of a large gallery stays grey. */
const MOST_ON_A_PAGE = 40;

const GREY: Picture = {
  url: "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'%3E%3Cpath d='M0 0h4v3H0z' fill='%238883'/%3E%3C/svg%3E",
  width: 400,
  height: 300,
};

const measured = new WeakMap<object, Picture>();

/** Measures whether a logo is light or dark, which decides whether the site puts a background behind it. */
function measureTone(image: HTMLImageElement, width: number, height: number): Picture["tone"] {
  const scale = Math.min(INK_SAMPLE.width / width, INK_SAMPLE.height / height);
  const size = [Math.ceil(width * scale), Math.ceil(height * scale)] as const;
  const context = new OffscreenCanvas(...size).getContext("2d", { willReadFrequently: true });
  context?.drawImage(image, 0, 0, ...size);
  return context && classifyInk(measureInk(context.getImageData(0, 0, ...size).data, size[0]));
}

async function measure(address: Promise<string | undefined>): Promise<void> {
  const image = new Image();
  try {
    image.src = (await address) ?? "";
    await image.decode();
    const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 150];
    measured.set(address, { url: image.src, width, height, tone: measureTone(image, width, height) });
  } catch {
    // A picture that cannot be fetched or read stays grey, and is tried again at the next change.
  }
}

interface Pictures {
  picture(file: string): Promise<Picture>;
  font(file: string): Promise<string | undefined>;
  /** The pictures that are still loading. The page is drawn without them, and again once they arrive. */
  awaited: Promise<void>[];
}

/** The pictures and fonts of one page, from the content and from the `changes` that are not saved yet. */
export function createPictureLoader(store: ContentStore, changes: readonly FileChange[]): Pictures {
  const unsaved = new Map(
    changes.map(({ file, data }) => [file, data instanceof Uint8Array ? data : undefined]),
  );
  const asked = new Set<string>();
  const awaited: Promise<void>[] = [];
  async function picture(file: string): Promise<Picture> {
    if (!asked.has(file) && asked.size >= MOST_ON_A_PAGE) return GREY;
    const address = getFileAddress(store, file, SIDE, unsaved.get(file));
    if (!measured.has(address) && !asked.has(file)) awaited.push(measure(address));
    asked.add(file);
    return measured.get(address) ?? GREY;
  }
  const font = (file: string): Promise<string | undefined> =>
    getFileAddress(store, file, 0, unsaved.get(file)).catch(() => undefined);
  return { picture, font, awaited };
}
