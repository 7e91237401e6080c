// A long programme has a page of its own, and links to a day on the edition's page lead on to it.
import { readScriptFacts } from "./parts/page";

const schedulePath = readScriptFacts<string>();

function redirectDayLink(): void {
  if (/^#day\d+$/.test(location.hash)) location.replace(schedulePath + location.search + location.hash);
}
redirectDayLink();
addEventListener("hashchange", redirectDayLink);
