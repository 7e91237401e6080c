import { graphql, type HeadProps } from "gatsby";
import type { ReactElement } from "react";
import { ContactCards } from "../components/contact/contact-cards";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/without-react";
import { PageBody } from "../components/ui/section";
import { PAGES } from "../lib/addresses/routes";

export const query = graphql`
  query ContactPage($year: Int) {
    edition(year: $year) {
      ...EditionName
    }
  }
`;

export default function ContactPage(): ReactElement {
  const t = useWords();
  return (
    <>
      <PageBand title={t("contact.title")} />
      <PageBody>
        <ContactCards />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.ContactPageQuery>): ReactElement {
  const t = useWords();
  return (
    <>
      <PageHead
        title={t("contact.title")}
        path={PAGES.contact}
        description={t("contact.description", { edition: data.edition.name })}
      />
      <WithoutReact />
    </>
  );
}
