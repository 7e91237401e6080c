import type { ReactElement } from "react";
import { DEFAULT_THEME } from "../../lib/theme";
import { useLayoutData } from "./layout-data";

export function ThemeColours(): ReactElement {
  const { theme } = useLayoutData().settings;
  const ground = theme?.ground ?? DEFAULT_THEME.ground;
  const accent = theme?.accent ?? DEFAULT_THEME.accent;
  return <style>{`:root{--ground:${ground};--accent:${accent}}`}</style>;
}
