import fs from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { CAMERA_OWNER, redCorners, UPRIGHT } from "../fixtures/pictures";
import { attributesOf, eventually, hydrated, PHONE, servedSite, settled, textOf } from "./support/browser";
import { PRIVATE_EMAIL } from "./support/edge-content";
import { filesHolding, filesIn } from "./support/sites";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

describe("photos of any orientation and format", () => {
  test.each([
    ["a banner and a gallery", "/2021/", 12],
    ["a portrait", "/2025/speakers/hostile/", 1],
  ])("show upright and in their own shape in %s", async (_, address, count) => {
    const images = await (await edge.open(address)).locator("main img[data-main-image]").all();
    expect(images).toHaveLength(count);
    for (const image of images) {
      await image.scrollIntoViewIfNeeded();
      await eventually(
        () => image.evaluate((img: HTMLImageElement) => img.complete && img.naturalWidth > 0),
        true,
      );
      const { width, height } = await image.boundingBox();
      expect(width / height).toBeCloseTo(1.5, 1);
      expect(await redCorners(await image.screenshot())).toEqual(UPRIGHT);
    }
  });

  test("come in natural order, listed or not", async () => {
    const alts = await attributesOf(
      (await edge.open("/2021/")).locator("#gallery img[data-main-image]"),
      "alt",
    );
    expect(alts.slice(8)).toEqual(["Photo 9 from Edge 2021", "From a phone", "Photo 11 from Edge 2021"]);
  });

  test("are responsive AVIF and WebP, and lazy below the banner", async () => {
    const page = await shipped.open("/2024/");
    const images = page.locator("main img[data-main-image]");
    expect(await attributesOf(images, "loading")).toEqual(["eager", ...Array(8).fill("lazy")]);
    expect(await attributesOf(images, "srcset")).toEqual(
      Array(9).fill(expect.stringMatching(/\.webp 420w, .*\.webp 720w/)),
    );
    expect(await images.first().evaluate((img: HTMLImageElement) => img.currentSrc)).toMatch(/\.avif$/);
  });
});

describe("public/", () => {
  test("holds no original and no metadata", async () => {
    const pictures = filesIn(edge.root).filter((file) => /\.(jpe?g|heic|avif|webp|png|svg)$/i.test(file));
    expect(
      pictures.filter(
        (file) =>
          !/^\/static\/photos\/[0-9a-f]+(-\d+\.(avif|webp)|\.svg)$|(icon.*|share-card)\.png$/.test(file),
      ),
    ).toEqual([]);
    expect(pictures.length).toBeGreaterThan(50);
    for (const file of pictures) {
      const { exif, xmp } = await sharp(fs.readFileSync(path.join(edge.root, file))).metadata();
      expect({ file, exif, xmp }).toEqual({ file });
    }
  });

  test.each([CAMERA_OWNER, PRIVATE_EMAIL, "Secret Draft", 'alert("logo")', ".workspaces"])(
    "holds no trace of %s",
    (secret) => {
      expect(filesHolding(edge.root, secret)).toEqual([]);
    },
  );

  test("holds nothing of the content folder that was built before it", () => {
    expect(filesHolding(demo.root, "Kenji Specimen")).not.toEqual([]);
    expect(filesHolding(shipped.root, "Kenji Specimen")).toEqual([]);
    expect(filesHolding(edge.root, "ICAI")).toEqual([]);
    const photos = (site) => filesIn(site.root).filter((file) => file.startsWith("/static/photos/"));
    expect(photos(edge).filter((file) => photos(shipped).includes(file))).toEqual([]);
    expect(filesIn(shipped.root).filter((file) => /\.(ics|pdf)$/.test(file))).toEqual([]);
  });
});

describe("the photo dialog", () => {
  const position = async (page) => /Photo (\d+ of \d+)/.exec(await textOf(page.getByRole("dialog")))?.[1];

  test("works by keyboard, and leaves the focus on the photo seen last", async () => {
    const page = await shipped.open("/2024/");
    const thumbnail = page.locator("#gallery a").nth(1);
    await thumbnail.press("Enter");
    await eventually(() => position(page), "2 of 8");
    const large = page.getByRole("dialog").getByRole("img");
    await eventually(
      () => large.evaluate((img: HTMLImageElement) => img.naturalWidth > 0 && img.width > 1000),
      true,
    );
    for (const [key, shown] of [
      ["ArrowLeft", 1],
      ["ArrowLeft", 8],
      ["ArrowRight", 1],
    ] as const) {
      await page.keyboard.press(key);
      expect(await position(page)).toBe(`${shown} of 8`);
    }
    await large.click();
    await page.keyboard.press("ArrowRight");
    expect(await position(page)).toBe("2 of 8");
    await page.keyboard.press("Escape");
    await eventually(() => position(page), undefined);
    await eventually(() => thumbnail.evaluate((link) => link === document.activeElement), true);
  });

  test("closes on Back, at the last photo seen, and opens again on Forward", async () => {
    const page = await shipped.open("/2024/", PHONE);
    const thumbnails = page.locator("#gallery a");
    await thumbnails.first().tap();
    await page.getByRole("button", { name: "Previous photo" }).tap();
    await page.goBack();
    await eventually(() => position(page), undefined);
    const isShown = (link: Element) => {
      const { top, bottom } = link.getBoundingClientRect();
      return link === document.activeElement && top >= 0 && bottom <= innerHeight;
    };
    await eventually(() => thumbnails.last().evaluate(isShown), true);
    await page.goForward();
    await eventually(() => position(page), "8 of 8");
  });

  test("leaves nothing in the history once it is closed", async () => {
    const page = await shipped.open("/contact/");
    await page.goto(shipped.url("/2024/"));
    await hydrated(page);
    await page.locator("#gallery a").first().click();
    await page.getByRole("button", { name: "Close" }).click();
    await eventually(() => page.evaluate(() => history.state), null);
    await page.goBack();
    expect(page.url()).toBe(shipped.url("/contact/"));
  });

  test("stays open after a double click, and on a phone held sideways has the screen's height", async () => {
    const page = await shipped.open("/2024/", { viewport: { width: 740, height: 360 } });
    await page
      .locator("#gallery a")
      .first()
      .dblclick({ position: { x: 12, y: 12 }, delay: 30 });
    await settled(page);
    expect(await position(page)).toBe("1 of 8");
    expect((await page.getByRole("dialog").getByRole("img").boundingBox()).height).toBeGreaterThan(350);
  });

  test("works by touch: taps and a swipe", async () => {
    const page = await demo.open("/gallery/", PHONE);
    await page.locator("main figure a").first().tap();
    await page.getByRole("button", { name: "Next photo" }).tap();
    expect(await position(page)).toMatch(/^2 of/);
    const device = await page.context().newCDPSession(page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 300, y: 370 }] });
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 100, y: 375 }] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await eventually(() => position(page), expect.stringMatching(/^3 of/));
    await page.getByRole("button", { name: "Close" }).click();
    await eventually(() => position(page), undefined);
  });
});
