import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/without-react";
import { CommitteePage } from "../components/people/committee-page";
import { PAGES } from "../lib/addresses/routes";

export const query = graphql`
  query CommitteePage {
    edition {
      name
      committeeGroups {
        ...Group
      }
    }
  }
`;

export default function CurrentCommitteePage({ data }: PageProps<Queries.CommitteePageQuery>): ReactElement {
  return <CommitteePage groups={data.edition.committeeGroups} />;
}

export function Head({ data }: HeadProps<Queries.CommitteePageQuery>): ReactElement {
  const t = useWords();
  const description = t("committee.description", { name: data.edition.name });
  return (
    <>
      <PageHead title={t("committee.title")} path={PAGES.committee} description={description} />
      <WithoutReact />
    </>
  );
}
