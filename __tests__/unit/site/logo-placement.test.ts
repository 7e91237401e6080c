import sharp from "sharp";
import { measureInk } from "../../../src/node/photos/logo-ink";
import { placeLogo } from "../../../src/site/logo-placement";

const svg = (width: number, height: number, shapes: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`);

const stripes = (width: number, height: number) =>
  svg(
    width,
    height,
    [0, 0.44, 0.88]
      .map((top) => `<rect y="${top * height}" width="${width}" height="${height * 0.12}"/>`)
      .join(""),
  );

/** The box that a logo's artwork takes on a plate of 160 by 90. */
async function onPlate(picture: Buffer, onDark = false) {
  const ink = await measureInk(picture, onDark);
  const place = placeLogo(ink);
  const scale = place.width * 1.6;
  const [width, height] = [ink.width * scale, ink.height * scale];
  const centre = [
    place.left * 1.6 + ink.left * scale + width / 2,
    place.top * 0.9 + ink.top * scale + height / 2,
  ];
  return { width, height, area: width * height, centre: centre.map(Math.round) };
}

test("a tall, a square and a wide logo take about the same area", async () => {
  const boxes = await Promise.all(
    [stripes(300, 400), stripes(400, 400), stripes(1000, 200)].map((each) => onPlate(each)),
  );
  const areas = boxes.map(({ area }) => area);
  expect(Math.max(...areas) / Math.min(...areas)).toBeLessThan(1.1);
});

test.each([
  [2000, 100],
  [100, 1000],
])("a logo of %i by %i keeps clear of the plate's edges", async (width, height) => {
  const box = await onPlate(stripes(width, height));
  expect(box.width).toBeLessThan(135);
  expect(box.height).toBeLessThan(70);
});

test("a solid block is drawn smaller than thin lines", async () => {
  const [solid, thin] = [
    await onPlate(svg(400, 400, `<rect width="400" height="400"/>`)),
    await onPlate(stripes(400, 400)),
  ];
  expect(solid.area).toBeLessThan(thin.area * 0.8);
});

test("margins, transparent or white, change neither a logo's size nor its place", async () => {
  const tight = await onPlate(svg(100, 100, `<rect width="100" height="100"/>`));
  const loose = svg(400, 400, `<rect x="20" y="200" width="100" height="100"/>`);
  const asJpeg = await sharp(loose).flatten({ background: "#fff" }).jpeg().toBuffer();
  for (const picture of [loose, asJpeg]) {
    const box = await onPlate(picture);
    expect(box.centre).toEqual([80, 45]);
    expect(box.width / tight.width).toBeCloseTo(1, 1);
  }
});

test("white artwork is measured against its dark plate, and an empty picture does no harm", async () => {
  const white = svg(400, 400, `<rect width="200" height="50" fill="#fff"/>`);
  const { width, height } = await onPlate(white, true);
  expect(width / height).toBeCloseTo(4, 0);
  expect((await onPlate(svg(10, 10, ""))).centre).toEqual([80, 45]);
});
