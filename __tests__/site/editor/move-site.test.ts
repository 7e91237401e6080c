import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { oldSiteFiles } from "../../fixtures/old-site";
import { redCorners, UPRIGHT } from "../../fixtures/pictures";
import { violations } from "../support/axe";
import { writeContent } from "./content";
import { follow, localEditor, outcomeOf, press, scratchFolder, upload } from "./driving";

const editor = localEditor();
const scratch = scratchFolder();

test("an old site moves from a ZIP, and its folder then brings nothing new", async () => {
  const files = Object.entries(await oldSiteFiles());
  const zip = zipSync(
    Object.fromEntries(files.map(([name, data]) => [name, new Uint8Array(Buffer.from(data))])),
  );
  const page = await editor.open("/?page=import");
  await follow(page, "Move a whole old site");
  await page.getByLabel("Choose a ZIP of the site").setInputFiles(upload("old.zip", Buffer.from(zip)));
  await page.getByText("New in 2030: 5 pages, 1 picture and 1 download.").waitFor();
  expect(await violations(page)).toEqual([]);
  const saved = (file: string) => path.join(editor.dir, "2030", file);
  expect(fs.existsSync(saved("pages/cfp.md"))).toBe(false);

  expect(await outcomeOf(page, () => press(page, "Save the pages"))).toMatch(/^Saved\./);
  expect(fs.readFileSync(saved("pages/cfp.md"), "utf8")).toContain("[the venue](/2030/venue/)");
  const [photo] = fs.readdirSync(saved("images"));
  expect(await redCorners(fs.readFileSync(saved(`images/${photo}`)))).toEqual(UPRIGHT);

  writeContent(path.join(scratch, "old"), files);
  await page.getByLabel("Choose the site's folder").setInputFiles(path.join(scratch, "old"));
  await page.getByText("Left as they are, from an earlier move: 5 pages.").waitFor();
  await press(page, "Import as Committee");
  await page.getByText("Ada Example").first().waitFor();
});
