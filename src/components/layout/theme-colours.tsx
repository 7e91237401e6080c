import type { ReactElement } from "react";
import { DEFAULT_THEME } from "../../lib/theme";
import type { LayoutData } from "./layout-data";

export function ThemeColours({ theme }: { theme?: LayoutData["settings"]["theme"] }): ReactElement {
  const ground = theme?.ground ?? DEFAULT_THEME.ground;
  const accent = theme?.accent ?? DEFAULT_THEME.accent;
  return <style>{`:root{--ground:${ground};--accent:${accent}}`}</style>;
}
