import type { ReactElement } from "react";
import { PAGES } from "../../lib/addresses/routes";
import { describeEdition } from "../../lib/page/structured-data";
import { useLayoutData } from "../layout/layout-data";
import { PageHead } from "../layout/page-head";
import type { HomeEdition } from "./home-data";

export function HomeHead({ edition }: { edition: HomeEdition & Queries.EventFactsFragment }): ReactElement {
  const { build } = useLayoutData();
  const { name, title, description, dates, home } = edition;
  return (
    <PageHead
      path={PAGES.home}
      description={description ?? home?.hero?.tagline ?? `${title ?? name}. ${dates}.`}
      structuredData={describeEdition(build.url, edition)}
    />
  );
}
