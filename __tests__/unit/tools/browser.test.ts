import { afterEach, expect, jest, test } from "@jest/globals";
import { findBrowser } from "../../../tools/browser";

const withChromePath = (CHROME_PATH: string) =>
  jest.replaceProperty(process, "env", { ...process.env, CHROME_PATH });
const installed = () => Promise.resolve("/usr/bin/chromium");

afterEach(() => void jest.restoreAllMocks());

test("CHROME_PATH comes before an installed browser", async () => {
  withChromePath(__filename);
  expect(await findBrowser(installed)).toBe(__filename);
  withChromePath(" ");
  expect(await findBrowser(installed)).toBe("/usr/bin/chromium");
});

test("a CHROME_PATH that leads nowhere is an error, not a hint", async () => {
  withChromePath("/gone");
  await expect(findBrowser(installed)).rejects.toThrow('CHROME_PATH names "/gone"');
});

test.each([() => Promise.resolve(undefined), () => Promise.reject(new Error("none"))])(
  "with no browser, the error says what to install",
  async (search) => {
    withChromePath("");
    await expect(findBrowser(search)).rejects.toThrow("apt-get install chromium");
  },
);
