import type { ComponentType } from "react";
import { type PageName, parameter } from "../addresses";
import type { Editor } from "../editor";

export type Screen = ComponentType<{ editor: Editor }>;

/** Each is a script of its own, so that a list does not wait for the importer. */
const SCREENS: Record<PageName, () => Promise<Screen>> = {
  forms: async () => (await import("./forms")).FormsPage,
  photos: async () => (await import("./photos")).PhotosPage,
  files: async () => (await import("./files")).FilesPage,
  import: async () => (await import("./import")).ImportPage,
  checklist: async () => (await import("./checklist")).ChecklistPage,
  editions: async () => (await import("./editions")).EditionsPage,
  text: async () => (await import("./text")).TextPage,
};

export const page =
  (Object.keys(SCREENS) as PageName[]).find((name) => name === parameter("page")) ?? "forms";

export const loadScreen = (): Promise<Screen> =>
  SCREENS[page]().catch(() => {
    throw new Error("A part of the editor could not be loaded. Check your connection, then try again.");
  });
