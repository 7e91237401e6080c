import type { ReactElement } from "react";
import { listPath } from "../../lib/addresses/routes";
import type { WordKey } from "../../lib/text/translate";
import { useLayoutData } from "../layout/layout-data";
import { PageHead } from "../layout/page-head";
import { useWords } from "../layout/use-words";

interface Props {
  list: string;
  year: number;
  title: WordKey;
  /** The key of the page's description. Its text may use {name} for the edition and {list} for the title. */
  description?: WordKey;
}

/** The <head> tags of a list's page. The canonical URL is the one with the year: /2030/fees/, and not /fees/. */
export function ListHead({
  list,
  year,
  title,
  description = "archive.listDescription",
}: Props): ReactElement {
  const t = useWords();
  const { name } = useLayoutData(year).edition;
  return (
    <PageHead
      year={year}
      title={t(title)}
      path={listPath(list, year)}
      description={t(description, { name, list: t(title) })}
    />
  );
}
