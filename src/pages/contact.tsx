import { graphql, type HeadProps } from "gatsby";
import type { ReactElement } from "react";
import { ContactCards } from "../components/contact/contact-cards";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { PageBody } from "../components/ui/section";
import { PAGES } from "../lib/routes";

const TITLE = "Contact";

export const query = graphql`
  query ContactPage($year: Int) {
    edition(year: $year) {
      ...EditionName
    }
  }
`;

export default function ContactPage(): ReactElement {
  return (
    <>
      <PageBand title={TITLE} />
      <PageBody>
        <ContactCards />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.ContactPageQuery>): ReactElement {
  return (
    <PageHead
      title={TITLE}
      path={PAGES.contact}
      description={`Whom to ask about ${data.edition.name}, and how to reach them.`}
    />
  );
}
