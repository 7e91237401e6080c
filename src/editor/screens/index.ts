import { type ComponentType, lazy } from "react";
import type { PageName } from "../addresses";
import type { ScreenProps } from "../shell/page";
import { ChecklistPage } from "./checklist";
import { FilesPage } from "./files";
import { FormsPage } from "./forms";
import { HistoryPage } from "./history";
import { HomePage } from "./home";
import { LookPage } from "./look";
import { PhotosPage } from "./photos";
import { TextPage } from "./text";

/** The pages that bring much code of their own load it when they are opened. */
export const SCREENS: Record<PageName, ComponentType<ScreenProps>> = {
  home: HomePage,
  forms: FormsPage,
  look: LookPage,
  photos: PhotosPage,
  files: FilesPage,
  history: HistoryPage,
  checklist: ChecklistPage,
  text: TextPage,
  start: lazy(async () => ({ default: (await import("./start")).StartPage })),
  board: lazy(async () => ({ default: (await import("./board")).BoardPage })),
  import: lazy(async () => ({ default: (await import("./import")).ImportPage })),
  editions: lazy(async () => ({ default: (await import("./editions")).EditionsPage })),
};
