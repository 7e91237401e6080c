import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { EditionBand } from "../components/archive/edition-band";
import { ListHead } from "../components/archive/list-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { SponsorCards } from "../components/sponsors/sponsor-cards";
import { PageBody } from "../components/ui/section";

export const query = graphql`
  query SponsorsPage($year: Int!) {
    edition(year: $year) {
      ...EditionName
      ...SponsorCards
    }
  }
`;

export default function SponsorsPage({
  data: { edition },
}: PageProps<Queries.SponsorsPageQuery>): ReactElement {
  const t = useWords();
  return (
    <>
      <EditionBand title={t("sponsors.title")} />
      <PageBody>
        <SponsorCards edition={edition} />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.SponsorsPageQuery>): ReactElement {
  return (
    <>
      <ListHead
        list="sponsors"
        year={data.edition.year}
        title="sponsors.title"
        description="sponsors.description"
      />
      <WithoutReact />
    </>
  );
}
