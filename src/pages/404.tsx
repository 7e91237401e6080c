import { graphql, type HeadProps, withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { ErrorScreen } from "../components/layout/error-boundary";
import { InlineScript, WithoutReact } from "../components/layout/head-scripts";
import { useLayoutData } from "../components/layout/layout-data";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";

export const query = graphql`
  query NotFoundPage {
    mainAddresses
  }
`;

export default function NotFoundPage(): ReactElement {
  const t = useWords();
  return (
    <ErrorScreen message={t("notFound.status")}>
      {/* src/inline/nearest-page.ts fills it, since only the browser knows which address was asked for. */}
      <p id="nearest-page" className="mt-4" />
    </ErrorScreen>
  );
}

export function Head({ data }: HeadProps<Queries.NotFoundPageQuery>): ReactElement {
  const t = useWords();
  const facts = {
    pages: data.mainAddresses,
    prefix: withPrefix("/").slice(0, -1),
    bases: useLayoutData().languages?.bases,
    label: t("notFound.nearest", { address: "{address}" }),
  };
  return (
    <>
      <PageHead title={t("notFound.title")} description={t("notFound.description")} />
      <InlineScript name="nearest-page" facts={facts} afterBody />
      <WithoutReact />
    </>
  );
}
