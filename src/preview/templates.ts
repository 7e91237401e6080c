import type { ComponentType } from "react";
// A query may use these files' fragments without importing them.
import "../components/layout/page-head";
import "../components/home/live-panel";
import "../components/home/sections";
import "../components/news/latest-news";
import "../components/sponsors/sponsor-wall";
import "../components/ui/photo";
import type { Route } from "../content/site-map/route";
import { PAGES } from "../lib/addresses/routes";

/** A file of src/templates or src/pages, with its query as text. */
export interface Template {
  default: ComponentType<never>;
  Head: ComponentType<never>;
  query?: unknown;
}

/** Named one by one, since a developer's own page may import what only webpack can bundle. */
const FIXED_PAGES: Record<string, () => Promise<Template>> = {
  [PAGES.committee]: () => import("../pages/committee"),
  [PAGES.speakers]: () => import("../pages/speakers"),
  [PAGES.schedule]: () => import("../pages/schedule"),
  [PAGES.ambassadors]: () => import("../pages/ambassadors"),
  [PAGES.contact]: () => import("../pages/contact"),
  "/404/": () => import("../pages/404"),
};

/** Undefined for an address that is a file or a redirect. */
export const loadTemplate = ({ path, template }: Route): Promise<Template> | undefined =>
  template ? (import(`../templates/${template}.tsx`) as Promise<Template>) : FIXED_PAGES[path]?.();
