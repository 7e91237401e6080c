import { keepPlace } from "../lib/kept-place";
import { startPaperSearch } from "../lib/paper-search";
import { createTranslate } from "../lib/translate";
import { factsOfScript } from "./parts/page";

const list = document.querySelector<HTMLElement>(".papers");
if (list) startPaperSearch(list, createTranslate(...factsOfScript<Parameters<typeof createTranslate>>()));
keepPlace([".paper"]);
