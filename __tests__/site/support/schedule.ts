import type { Page } from "playwright-core";
import { textOf, textsOf } from "./browser";

/** A session's card, or its topic's cell in the table. */
export const cardOf = (page: Page, topic: string) =>
  page.locator(".session").filter({ has: page.locator(".session-topic", { hasText: topic }) });

export const openTab = (page: Page) => textOf(page.getByRole("tab", { selected: true }));

export const shownTopics = (page: Page) => textsOf(page.locator(".session-topic"));

/** The cells of a row's three time columns. */
export const timesOf = async (page: Page, topic: string) =>
  (await textsOf(page.locator("tbody tr").filter({ hasText: topic }).getByRole("cell"))).slice(-3);

export const localTimeOf = (page: Page, topic: string) =>
  cardOf(page, topic).locator("[data-local-time]").textContent();

export const starOf = (page: Page, topic: string) =>
  cardOf(page, topic).getByRole("button", { name: /^Star/ });

export async function chooseZone(page: Page, typed: string) {
  await page.getByRole("combobox", { name: "Your time zone" }).fill(typed);
  await page.getByRole("listbox").getByRole("option", { name: typed }).first().waitFor();
  await page.keyboard.press("Enter");
}

/** For `before`: a browser in which any touch of storage throws. */
export const refuseStorage = (page: Page) =>
  page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
