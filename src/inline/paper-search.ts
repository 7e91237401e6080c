import { trackScrollPosition } from "../lib/browser/scroll-position";
import { startPaperSearch } from "../lib/search/paper-search";
import { createTranslate } from "../lib/text/translate";
import { readScriptFacts } from "./parts/page";

const list = document.querySelector<HTMLElement>(".papers");
if (list) startPaperSearch(list, createTranslate(...readScriptFacts<Parameters<typeof createTranslate>>()));
trackScrollPosition([".paper"]);
