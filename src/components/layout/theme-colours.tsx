import type { ReactElement } from "react";
import { useLayoutData } from "./layout-data";

export function ThemeColours(): ReactElement {
  return <style>{useLayoutData().settings.paletteCss}</style>;
}
