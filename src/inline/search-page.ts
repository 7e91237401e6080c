import { type SearchPageFacts, startSearchPage } from "../lib/search/search-page";
import { readScriptFacts } from "./parts/page";

const root = document.querySelector<HTMLElement>(".site-search");
if (root) startSearchPage(root, readScriptFacts<SearchPageFacts>());
