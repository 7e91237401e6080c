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
  /** May name the edition as {name}, and the title as {list}. */
  description?: WordKey;
}

/** The head of a list's permanent page, which is also the canonical one of its short address. */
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
