import { keepPlace } from "../lib/browser/scroll-position";
import { startPaperSearch } from "../lib/search/paper-search";
import { createTranslate } from "../lib/text/translate";
import { factsOfScript } from "./parts/page";

const list = document.querySelector<HTMLElement>(".papers");
if (list) startPaperSearch(list, createTranslate(...factsOfScript<Parameters<typeof createTranslate>>()));
keepPlace([".paper"]);
