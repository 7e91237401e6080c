import fs from "node:fs";
import type { Page } from "playwright-core";
import { markedPhoto } from "../../fixtures/pictures";
import { eventually, textOf, textsOf } from "../support/browser";
import { box, fill, follow, localEditor, press, previewOf, save, unfold } from "./driving";

const editor = localEditor();
const PAGE =
  "# Visas\n\n* odd   bullet\n\n__Old bold__ and [a link](https://example.com/).\n\n## Hotels\n\nBook early\n";
const openPage = () => editor.open("/#/collections/pages/entries/visas", { "pages/visas.md": PAGE });

const paste = (page: Page, html: string, file?: number[]) =>
  box(page, "Text").evaluate(
    (element, [markup, bytes]) => {
      const clipboardData = new DataTransfer();
      if (bytes) clipboardData.items.add(new File([new Uint8Array(bytes as number[])], "image.jpg"));
      else clipboardData.setData("text/html", markup as string);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    [html, file],
  );

test("a page looks like itself, buttons toggle and are undone, an IME composes, and untouched text is not respelled", async () => {
  const page = await openPage();
  await eventually(
    () => textsOf(page.locator(".md-h2, .md-link, .md-bold")),
    ["Old bold", "a link", "Hotels"],
  );
  await box(page, "Text").press("Control+End");
  await press(page, "Bold");
  await press(page, "Bold");
  await press(page, "List");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+End");
  const session = await page.context().newCDPSession(page);
  for (const text of ["に", "にほ"])
    await session.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await session.send("Input.insertText", { text: "日本" });
  expect(await save(page)).toMatch(/^Saved\./);
  expect(editor.read("pages/visas.md")).toBe(PAGE.replace("early", "**early**日本"));
});

test("a pasted document keeps its structure, and pasted pictures come in and are shown", async () => {
  const page = await editor.open("/#/collections/pages/new");
  await fill(page, "Title", "Call");
  const photo = await markedPhoto(1);
  const document = fs.readFileSync("__tests__/fixtures/import/from-a-document.html", "utf8");
  await paste(
    page,
    `${document}<p><img alt="Map" src="data:image/jpeg;base64,${photo.toString("base64")}"><img src="https://example.org/a.png"></p>`,
  );
  await page.getByText("1 picture did not come along").waitFor();
  await paste(page, "", [...photo]);
  await eventually(() => page.locator(".md-picture[src]").count(), 2);
  expect(await save(page)).toMatch(/^Saved\./);
  const text = editor.read("pages/call.md");
  expect(text).toContain(
    "**Call for papers**\n\nSend yours through [our form](https://example.org/submit).\n\n- Tides\n- Silt\n\n![Map](",
  );
  expect([...text.matchAll(/!\[.*\]\((.+)\)/g)].map(([, name]) => editor.has(`pages/${name}`))).toEqual([
    true,
    true,
  ]);
});

test("in a biography, Bold toggles and Ctrl+Z takes it back", async () => {
  const page = await editor.open("/#/collections/speakers/entries/ada");
  await fill(page, "Biography", "Hello");
  await press(page, "Bold");
  expect(await box(page, "Biography").inputValue()).toBe("**Hello**");
  await page.keyboard.press("Control+z");
  expect(await box(page, "Biography").inputValue()).toBe("Hello");
});

test("a click in the preview leads to the field, in this form or in another", async () => {
  const page = await editor.open("/#/collections/speakers/entries/ada");
  const focused = () =>
    page.evaluate(() => document.activeElement.closest<HTMLElement>("[data-path]")?.dataset.path);
  await previewOf(page).locator("main").getByText("Professor").first().click();
  await eventually(focused, "title");
  await previewOf(page).locator("footer").getByText("Past editions").click();
  await page.getByLabel("Your words").waitFor();
  await eventually(focused, "text");
});

test("a refused save of a new entry goes to its field, and its link stays in the form", async () => {
  const page = await editor.open("/#/collections/speakers/new");
  await fill(page, "Name", "Another Ada");
  await eventually(() => box(page, "Id").inputValue(), "another-ada");
  await fill(page, "Id", "ada");
  expect(await save(page)).toMatch(/^Not saved/);
  await eventually(() => box(page, "Id").evaluate((input) => input === document.activeElement), true);
  await page.locator(".notice a").click();
  expect(await box(page, "Name").inputValue()).toBe("Another Ada");
});

test("Search finds undo, and History shows what changed and what was undone", async () => {
  const page = await editor.open("/#/collections/speakers/entries/ada");
  await fill(page, "Job title", "Dean");
  await save(page);
  await page.getByLabel("Search everything").fill("delay");
  await page.getByRole("link", { name: /^Arrange the programme/ }).waitFor();
  await page.getByLabel("Search everything").fill("undo");
  await follow(page, /^Undo a change/);
  await unfold(page, "What changed");
  await eventually(() => textsOf(page.locator(".comparison p")), ["Professor", "Dean"]);
  await press(page, /^Undo: /);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await eventually(
    () => textOf(page.locator(".undone strong").first()),
    "Changed Job title of 'Ada Example'",
  );
});

test("a section is added where it is asked for, and About with real words loses its mark", async () => {
  const page = await editor.open("/#/collections/settings/entries/home", {
    "2030/home.json": JSON.stringify({
      about: { heading: "About", text: "Filler", sample: true },
      sections: [{ show: "about" }, { show: "speakers" }],
    }),
  });
  await unfold(page, "About");
  await page.locator('[data-path="about.text"] textarea').fill("Real words");
  await unfold(page, "Sections");
  await press(page, "Add below About");
  await page.locator('[data-path^="sections.new"] .cm-content').fill("Between");
  expect(await save(page)).toMatch(/^Saved\./);
  expect(JSON.parse(editor.read("2030/home.json"))).toEqual({
    about: { heading: "About", text: "Real words" },
    sections: [{ show: "about" }, { text: "Between" }, { show: "speakers" }],
  });
});
