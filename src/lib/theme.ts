/** The colours of a site whose site.json names none. */
export const DEFAULT_THEME = { ground: "#06292d", accent: "#ffb74a" } as const;

export interface Theme {
  ground: string;
  accent: string;
}
