// A long programme has a page of its own, and links to a day on the edition's page lead on to it.
import { factsOfScript } from "./parts/page";

const schedulePath = factsOfScript<string>();

function leadOn(): void {
  if (/^#day\d+$/.test(location.hash)) location.replace(schedulePath + location.search + location.hash);
}
leadOn();
addEventListener("hashchange", leadOn);
