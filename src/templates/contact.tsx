import { graphql, type HeadProps } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { PageBody } from "../components/ui/section";
import { PAGES } from "../lib/addresses/routes";
import { useLayoutData } from "../components/layout/layout-data";
import { ComingSoon } from "../components/ui/empty-state";
import { Icon } from "../components/ui/icon";
import { PlaceholderNote } from "../components/ui/placeholder-note";
import { ContactDetails, SocialLinks } from "../components/contact/contact-details";

export function ContactCards(): ReactElement {
  const t = useWords();
  const { contacts, social, footer } = useLayoutData().settings;
  if (contacts.length + social.length === 0) return <ComingSoon icon="mail">{t("contact.empty")}</ComingSoon>;
  return (
    <>
      <div className={`grid gap-5 ${contacts.length > 1 ? "md:grid-cols-2" : ""}`}>
        {contacts.map((contact, index) => (
          <section key={index} className="card p-[min(1.5rem,7vw)] sm:p-9">
            <h2 className="text-[min(1.5rem,10vw)] leading-[1.33] tracking-tight">
              <bdi>{contact.role}</bdi>
            </h2>
            <div className="mt-1 text-lead [&>p]:mb-4 [&>p]:text-muted">
              <ContactDetails contact={contact} linkClassName="link min-h-11 text-base font-semibold" />
            </div>
          </section>
        ))}
      </div>
      <div className="mt-5 flex flex-wrap items-center justify-between gap-x-10 gap-y-4 rounded-2xl bg-tint p-[min(1.5rem,7vw)] font-semibold empty:hidden sm:px-9">
        {footer?.location && (
          <p className="flex flex-wrap items-center gap-3">
            <span className="icon-button bg-ground text-glow">
              <Icon name="pin" />
            </span>
            <bdi className="grow basis-40">{footer.location}</bdi>
          </p>
        )}
        <SocialLinks
          links={social}
          className="flex flex-wrap gap-x-8 gap-y-2"
          iconClassName="bg-surface text-brand"
        />
      </div>
      <PlaceholderNote entries={contacts}>{t("contact.standIns")}</PlaceholderNote>
    </>
  );
}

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
