import puppeteer from "puppeteer-core";
import { type Driver, findProgram } from "./driver";

/** The installed Firefox, over WebDriver BiDi. Playwright drives only its own patched builds. */
export async function firefox(): Promise<Driver> {
  const executablePath = findProgram(["firefox", "firefox-esr"], "FIREFOX_PATH", "firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    resize: (width, height) => page.setViewport({ width, height }),
    read: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
