import { LISTS } from "../../content/lists";
import type { FileKind } from "../../content/model";

const FORMS = { event: "Edition", home: "Home page", site: "Whole site", words: "Site's words" };

export const getFileLabel = (kind: FileKind): string =>
  kind in FORMS ? FORMS[kind as keyof typeof FORMS] : LISTS[kind as keyof typeof LISTS].label;

export const pagesLabel = (year?: number | string): string => `Pages of ${year ?? "every year"}`;
