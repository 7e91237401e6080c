import puppeteer from "puppeteer-core";
import { type Driver, findProgram } from "./driver";

/** The installed Firefox, over WebDriver BiDi. Playwright drives only its own patched builds. */
export async function firefox(): Promise<Driver> {
  const executablePath = findProgram(["firefox", "firefox-esr"], "FIREFOX_PATH", "firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  let page = await browser.newPage();
  return {
    // In a new tab, since Puppeteer loses track of one that Back has brought out of Firefox's memory.
    async open(url, viewport) {
      await page.close();
      page = await browser.newPage();
      await page.setViewport(viewport);
      await page.goto(url);
    },
    read: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    close: () => browser.close(),
  };
}
