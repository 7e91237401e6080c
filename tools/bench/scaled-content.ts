import fs from "node:fs/promises";
import path from "node:path";
import type { Ambassador, Event, Session, Site, Speaker } from "../../src/content/model";
import { PAGES } from "../../src/lib/addresses/routes";
import sharp from "sharp";

const NOISY_PHOTO_SIZE = { width: 3072, height: 2048 } as const;

/** How far each level of detail moves a pixel, from patches of colour down to grain. */
const ROUGHNESS = [40, 32, 26, 20, 15, 12, 10, 10, 12];

/** Numbers in [0, 1) that depend on the seed alone (xorshift). */
function createRandomNumbers(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/**
 * A camera-sized JPEG with detail at every scale, as a photo has. Flat art would compress too well, and plain
 * noise vanishes when it is scaled down. Each seed gives another picture, so no build can share work between them.
 */
export async function generateNoisyPhoto(seed: number): Promise<Buffer> {
  const random = createRandomNumbers(seed);
  const shrink = 2 ** ROUGHNESS.length;
  let raw = {
    width: NOISY_PHOTO_SIZE.width / shrink,
    height: NOISY_PHOTO_SIZE.height / shrink,
    channels: 3 as const,
  };
  let pixels = Uint8ClampedArray.from({ length: raw.width * raw.height * 3 }, () => 50 + random() * 150);

  for (const roughness of ROUGHNESS) {
    const larger = { ...raw, width: raw.width * 2, height: raw.height * 2 };
    pixels = new Uint8ClampedArray(
      await sharp(pixels, { raw }).resize(larger.width, larger.height).raw().toBuffer(),
    );
    raw = larger;
    for (let index = 0; index < pixels.length; index += 3) {
      const light = (random() - 0.5) * 2 * roughness;
      for (let channel = index; channel < index + 3; channel++)
        pixels[channel] = (pixels[channel] ?? 0) + light;
    }
  }
  return sharp(pixels, { raw }).jpeg({ quality: 90 }).toBuffer();
}

export interface Amounts {
  ambassadors: number;
  /** Each talk has its own speaker, so it adds two pages. */
  talks: number;
  photos: number;
}

/** Returns the amounts of content of a typical congress, multiplied by `factor`. */
export const scaleAmounts = (factor: number): Amounts => ({
  ambassadors: 120 * factor,
  talks: 14 * factor,
  photos: 8 * factor,
});

export const SCALED_YEAR = 2030;

const DAYS = [`${SCALED_YEAR}-03-01`, `${SCALED_YEAR}-03-02`];
const TALKS_IN_A_ROOM = 14;

// Accents and other scripts take the search's slow path, as they do in a real list.
const GIVEN_NAMES = [
  "Amina",
  "José",
  "Zoë",
  "Tanvir",
  "নাদিয়া",
  "Kwame",
  "Łucja",
  "Mei",
  "Søren",
  "Priya",
  "Omar",
];
const FAMILY_NAMES = ["Example", "Sample", "Placeholder", "Specimen", "Müster", "Ejemplo", "নমুনা"];
const SCHOOLS = ["Example University", "Sample Institute of Technology", "Université d'Exemple"];
const TOWNS = ["Northtown", "Southport", "Eastfield", "Westbridge", "São Exemplo"];
const PARAGRAPH =
  "This text stands in for a few sentences, with **emphasis** and a [link](https://example.org/). ";

const pick = (words: string[], index: number): string => words[index % words.length] ?? "";
const generateName = (index: number): string => `${pick(GIVEN_NAMES, index)} ${pick(FAMILY_NAMES, index)}`;
const generateList = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

function generateAmbassadors(count: number): Ambassador[] {
  return generateList(count, (index) => ({
    id: `AMB-${String(index + 1).padStart(5, "0")}`,
    name: generateName(index),
    university: `${pick(SCHOOLS, index)}, ${pick(TOWNS, index)}`,
  }));
}

function speaker(index: number): Speaker {
  return {
    id: `speaker-${index + 1}`,
    name: generateName(index),
    affiliation: pick(SCHOOLS, index),
    bio: PARAGRAPH.repeat(3),
  };
}

function talk(index: number): Session {
  const hour = 10 + Math.floor((index % TALKS_IN_A_ROOM) / DAYS.length);
  return {
    id: `talk-${index + 1}`,
    topic: `A talk on subject number ${index + 1}`,
    start: `${pick(DAYS, index)} ${hour}:00`,
    minutes: 45,
    room: `Room ${Math.floor(index / TALKS_IN_A_ROOM) + 1}`,
    speakers: [speaker(index).id],
    abstract: PARAGRAPH.repeat(5),
  };
}

/** Fills a gallery folder with large generated photos, all different. */
export async function writeNoisyPhotos(folder: string, count: number): Promise<void> {
  for (let index = 1; index <= count; index++) {
    await fs.mkdir(folder, { recursive: true });
    await fs.writeFile(path.join(folder, `photo-${index}.jpg`), await generateNoisyPhoto(index));
  }
}

/**
 * Replaces `dir` with a content folder of these amounts, the same at every call. It holds nothing else, since
 * content that does not grow would flatter a comparison of two sizes.
 */
export async function writeScaledContent(dir: string, amounts: Amounts): Promise<void> {
  const edition = path.join(dir, String(SCALED_YEAR));
  await fs.rm(dir, { recursive: true, force: true });
  await fs.mkdir(edition, { recursive: true });

  const navigation = Object.entries(PAGES).map(([label, to]) => ({ label, to }));
  const site: Site = { currentEdition: SCALED_YEAR, navigation };
  const event: Event = { name: `Example Congress ${SCALED_YEAR}`, timeZone: "Europe/Lisbon", days: DAYS };
  const files = {
    [path.join(dir, "site.json")]: site,
    [path.join(edition, "event.json")]: event,
    [path.join(edition, "ambassadors.json")]: generateAmbassadors(amounts.ambassadors),
    [path.join(edition, "speakers.json")]: generateList(amounts.talks, speaker),
    [path.join(edition, "schedule.json")]: generateList(amounts.talks, talk),
  };
  for (const [file, value] of Object.entries(files)) await fs.writeFile(file, JSON.stringify(value, null, 2));
  await writeNoisyPhotos(path.join(edition, "gallery"), amounts.photos);
}
