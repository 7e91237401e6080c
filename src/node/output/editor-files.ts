import type { Build, SiteFiles } from "./site-files";

export const editorFiles = (_build: Build): SiteFiles => [];
