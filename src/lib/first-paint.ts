import type { DayWindow } from "./programme";
import type { RegistrationPeriod } from "./registration";

/** The name of the `<meta>` in which a page tells the inline script what depends on the visitor's clock. */
export const FIRST_PAINT_META = "first-paint";

export interface FirstPaintFacts extends RegistrationPeriod {
  dayCount?: number;
  windows?: readonly DayWindow[];
}
