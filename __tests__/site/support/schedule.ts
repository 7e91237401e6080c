import type { Page } from "playwright-core";
import { textOf, textsOf } from "./browser";

export const rowOf = (page: Page, topic: string) => page.locator("tbody tr").filter({ hasText: topic });

export const openTab = (page: Page) => textOf(page.getByRole("tab", { selected: true }));

export const shownTopics = (page: Page) => textsOf(page.locator(".topic-cell > p.leading-snug"));

/** The cells of a row's three time columns. */
export const timesOf = async (page: Page, topic: string) =>
  (await textsOf(rowOf(page, topic).getByRole("cell"))).slice(-3);

export const localTimeOf = async (page: Page, topic: string) =>
  (await rowOf(page, topic).locator("[data-local-time]").textContent()).replace("Your time: ", "");
