// The pictures and downloads that an old site's pages use, as they are to be kept in the content folder.
import { parse } from "pathe";
import { LIMITS, megabytes } from "../../content/limits";
import { hasEmbeddedPosition, removeVideoPosition } from "../../content/positions";
import { isImageName, isOtherPictureName } from "../../content/read/file-names";
import { editionFilePath } from "../../lib/addresses/routes";
import { blobHash } from "../../lib/editor";
import type { Portrait } from "../types";
import { readableIds, slugify } from "../values/ids";
import { type OldFile, refuseTooManyBytes } from "./old-site";

/** Makes a picture upright, reduces it and drops its position. It gives undefined for what is no picture. */
export type PreparePicture = (bytes: Uint8Array, name: string) => Promise<Portrait | undefined>;

/** A path in the content folder, or why the file stays behind. */
export type Brought = { file: string } | { why: string };

export const isPicturePath = (path: string): boolean => isImageName(path) || isOtherPictureName(path);

export class OldFiles {
  /** The new files, by their path in the content folder. */
  readonly added: Record<string, Uint8Array> = {};
  /** The new address of each download, by its old path. */
  readonly downloads = new Map<string, string>();
  private readonly brought = new Map<string, Brought>();
  private readonly makeName = readableIds([], "file");
  private bytes = 0;

  constructor(
    private readonly year: number,
    private readonly preparePicture: PreparePicture,
    /** The Git hash of a file of the content, compared with the given one. Undefined if there is no such file. */
    private readonly isSameAsStored: (file: string, hash: string) => Promise<boolean | undefined>,
  ) {}

  has = (path: string): boolean => this.brought.has(path);

  async bring(path: string, file: OldFile, isPicture = isPicturePath(path)): Promise<Brought> {
    const limit = isPicture ? LIMITS.photoBytes : LIMITS.hostedFileBytes;
    if (file.size > limit) return { why: `It is over the limit of ${megabytes(limit)}.` };
    const brought =
      this.brought.get(path) ??
      (await (isPicture
        ? this.bringPicture(path, await file.read())
        : this.bringDownload(path, await file.read())));
    this.brought.set(path, brought);
    return brought;
  }

  private async add(file: string, bytes: Uint8Array): Promise<Brought> {
    refuseTooManyBytes((this.bytes += bytes.length));
    if ((await this.isSameAsStored(file, await blobHash(bytes))) === undefined) this.added[file] = bytes;
    return { file };
  }

  /** A picture is named after its original's hash, so a second run finds it again, and it replaces no other. */
  private async bringPicture(path: string, bytes: Uint8Array): Promise<Brought> {
    const picture = await this.preparePicture(bytes, path);
    if (!picture) return { why: "It is damaged, or is no picture." };
    // A name that starts with "sample-" would mark it as a placeholder.
    const stem = slugify(parse(path).name).replace(/^sample\b-?/, "") || "picture";
    const hash = (await blobHash(bytes)).slice(0, 6);
    return this.add(`${this.year}/images/${stem}-${hash}.${picture.extension}`, picture.bytes);
  }

  private async bringDownload(path: string, original: Uint8Array): Promise<Brought> {
    const { name, ext } = parse(path.replace(/\?.*/, ""));
    // On the new site's own address, a page or script that was never looked at could act in its name.
    if (/^\.([sx]?html?|xml|m?js|php|aspx?|jsp)?$/i.test(ext || ".")) return { why: "It is no download." };
    if (/^(255,216,255|137,80,78)$/.test(original.subarray(0, 3).join()))
      return this.bringPicture(path, original);
    const bytes = removeVideoPosition(original);
    if (await hasEmbeddedPosition(bytes)) return { why: "A photo inside it holds a GPS position." };
    const hash = await blobHash(bytes);
    const [, stem = name, tar = ""] = /^(.*)(\.tar)$/.exec(name) ?? [];
    for (;;) {
      const unique = `${this.makeName(stem)}${tar}.${slugify(ext)}`;
      const file = `${this.year}/files/${unique}`;
      if ((await this.isSameAsStored(file, hash)) === false) continue;
      this.downloads.set(path, editionFilePath(this.year, unique));
      return this.add(file, bytes);
    }
  }
}
