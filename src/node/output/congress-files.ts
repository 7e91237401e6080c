import type { Build, SiteFiles } from "./site-files";

export const congressFiles = (_build: Build): SiteFiles => [];
