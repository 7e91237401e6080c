import type { ReactElement } from "react";
import { pageAnchor, paginate } from "../../lib/search/paging";
import { useWords } from "../layout/use-words";
import { AS_BUILT } from "../ui/as-built";
import { StandInNote } from "../ui/stand-in-note";
import { Cards } from "./cards";
import { Pagination } from "./pagination";

interface Props extends ReturnType<typeof paginate<Queries.AmbassadorFragment>> {
  heading: "h2" | "h3";
  onTurn?: (page: number) => void;
}

export function ListPage({ items, heading, ...paging }: Props): ReactElement {
  const t = useWords();
  return (
    <>
      <Cards ambassadors={items} heading={heading} />
      <Pagination {...paging} />
      <StandInNote entries={items}>{t("ambassadors.standIns")}</StandInNote>
    </>
  );
}

interface LaterPagesProps {
  ambassadors: readonly Queries.AmbassadorFragment[];
  heading: "h2" | "h3";
}

/** The pages after the first, for as long as there is no React. Each shows while the address names its anchor. */
export function LaterPages({ ambassadors, heading }: LaterPagesProps): ReactElement {
  const pages = Array.from({ length: paginate(ambassadors, 1).pageCount - 1 }, (_, index) => index + 2);
  // React need not take over thousands of hidden cards.
  const contentOf = (page: number): object =>
    typeof window === "undefined"
      ? { children: <ListPage {...paginate(ambassadors, page)} heading={heading} /> }
      : AS_BUILT;
  return (
    <>
      {pages.map((page) => (
        <div key={page} id={pageAnchor(page)} className="list-page later-page" {...contentOf(page)} />
      ))}
    </>
  );
}
