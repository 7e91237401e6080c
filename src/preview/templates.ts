import type { ComponentType } from "react";
// A query may use these files' fragments without importing them.
import "../components/layout/page-head";
import "../components/home/live-panel";
import "../components/home/sections";
import "../components/news/latest-news";
import "../components/sponsors/sponsor-wall";
import "../components/ui/photo";
import type { Route } from "../content/site-map/route";

/** A file of src/templates or src/pages, with its query as text. */
export interface Template {
  default: ComponentType<never>;
  Head: ComponentType<never>;
  query?: unknown;
}

/** Loads the component and the query of a route. Returns undefined for a route that is a file or a redirect. */
export function loadTemplate({ path, template }: Route): Promise<Template> | undefined {
  if (template) return import(`../templates/${template}.tsx`) as Promise<Template>;
  return path === "/404/" ? import("../pages/404") : undefined;
}
