import type { ReactElement } from "react";
import { DEFAULT_THEME } from "../../lib/theme";
import type { Frame } from "./frame";

export function ThemeColours({ theme }: { theme?: Frame["settings"]["theme"] }): ReactElement {
  const ground = theme?.ground ?? DEFAULT_THEME.ground;
  const accent = theme?.accent ?? DEFAULT_THEME.accent;
  return <style>{`:root{--ground:${ground};--accent:${accent}}`}</style>;
}
