// When a past edition's programme has its own page, redirects links such as /2023/#day2 to that page.
import { readScriptFacts } from "./parts/page";

const schedulePath = readScriptFacts<string>();

function redirectDayLink(): void {
  if (/^#day\d+$/.test(location.hash)) location.replace(schedulePath + location.search + location.hash);
}
redirectDayLink();
addEventListener("hashchange", redirectDayLink);
