import fs from "node:fs";
import path from "node:path";
import { PHOTOS_PATH } from "../../../src/lib/media/photo-files";
import { type Bench, progress } from "../bench";
import { measureBytes } from "../bytes";
import { copyFolder, outlineContent, listPhotos } from "../content";
import { FORMATS, type Row } from "../rows";
import { writeNoisyPhotos } from "../scaled-content";
import { BUDGETS } from "../targets";

const GENERATED_PHOTOS = 8;

/** The whole weight of the gallery's page once its photos are large ones, scrolled through on a phone. */
export async function benchGallery(bench: Bench): Promise<Row[]> {
  const { content, photos } = bench.settings;
  const dir = bench.scratch("large-photos");
  const gallery = path.join(dir, String(content.galleryYear), "gallery");
  copyFolder(content.dir, dir);
  for (const old of [gallery, `${gallery}.json`]) fs.rmSync(old, { recursive: true, force: true });
  if (photos) copyFolder(photos, gallery);
  else await writeNoisyPhotos(gallery, GENERATED_PHOTOS);

  const staged = outlineContent(dir);
  const url = `${await bench.buildAndServe(staged)}${staged.paths.gallery}`;
  progress("scrolling through the gallery");
  const bytes = await measureBytes(await bench.browser(), url, { scroll: true });

  const originals = listPhotos(gallery).map((name) => fs.statSync(path.join(gallery, name)).size);
  const loaded = bytes.urls.filter(
    (address) => address.includes(PHOTOS_PATH) && !address.endsWith(".svg"),
  ).length;
  if (loaded < originals.length)
    throw new Error(`Only ${loaded} of the gallery's ${originals.length} photos loaded.`);
  const originalBytes = originals.reduce((sum, size) => sum + size, 0);
  return [
    {
      measure: "Gallery page, scrolled through",
      subject: `${originals.length} ${photos ? "large" : "generated"} photos`,
      unit: "bytes",
      target: BUDGETS.gallery,
      value: bytes.total,
      note:
        `images ${FORMATS.bytes(bytes.images)}, originals ${(originalBytes / 1e6).toFixed(1)} MB` +
        (photos ? "" : "; photo-like noise, as no --photos was given"),
      readings: { ...bytes, originalBytes },
    },
  ];
}
