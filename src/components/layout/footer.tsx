import type { ReactElement, ReactNode } from "react";
import { useClock } from "../../hooks/use-clock";
import { editionPath } from "../../lib/addresses/routes";
import { ContactDetails, SocialLinks } from "../contact/contact-details";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";
import { PlaceholderNote } from "../ui/placeholder-note";
import { Brand } from "./brand";
import { useLayoutData } from "./layout-data";
import { useDates, useWords } from "./use-words";

const LINK = "quiet-link inline-flex min-h-11 items-center hover:text-bright";

function Block({ heading, children }: { heading: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <h2 className="eyebrow mb-3 text-glow lg:mt-2.5 lg:mb-5">{heading}</h2>
      {children}
    </div>
  );
}

function Copyright(): ReactElement {
  const dates = useDates();
  const { settings, current, build } = useLayoutData();
  const year = useClock((now) => new Date(now).getFullYear()) ?? build.year;
  return (
    <p className="border-t border-band-line py-6 text-sm">
      © <span data-year="">{dates.digits(year)}</span> <bdi>{settings.footer?.copyright ?? current.name}</bdi>
    </p>
  );
}

export function Footer(): ReactElement {
  const t = useWords();
  const { settings, editions, current, look } = useLayoutData();
  const pastEditions = editions.filter(({ year }) => year < current.year);
  const { footer, contacts, social } = settings;
  const columns = social.length > 0 ? "lg:grid-cols-[3fr_1.3fr_2.2fr_2fr]" : "lg:grid-cols-[2fr_1fr_1fr]";
  return (
    <footer
      data-section="footer"
      className={`band on-dark border-t text-[0.9375rem] text-mist print:hidden ${look.logoNeeds === "light" ? "light-band bg-surface" : ""}`}
    >
      <div className={`shell grid grid-cols-1 gap-10 py-14 sm:grid-cols-2 sm:py-20 ${columns}`}>
        <div>
          <h2 className="text-bright">
            <Brand />
          </h2>
          {footer?.about && (
            <p dir="auto" className="mt-4 max-w-sm">
              {footer.about}
            </p>
          )}
          {pastEditions.length > 0 && (
            <>
              <h3 className="mt-6 text-bright">{t("footer.pastEditions")}</h3>
              <ul className="flex flex-wrap gap-x-5">
                {pastEditions.map((past) => (
                  <li key={past.year}>
                    <SiteLink to={editionPath(past.year)} className={LINK}>
                      <bdi>{past.name}</bdi>
                    </SiteLink>
                  </li>
                ))}
              </ul>
            </>
          )}
        </div>
        {footer && footer.quickLinks.length > 0 && (
          <Block heading={t("footer.quickLinks")}>
            <ul className="max-sm:grid max-sm:grid-cols-[repeat(auto-fill,minmax(min(100%,8rem),1fr))] lg:-mt-2.5">
              {footer.quickLinks.map(({ label, to }, index) => (
                <li key={index}>
                  <SiteLink to={to} className={`${LINK} min-w-11`}>
                    <bdi>{label}</bdi>
                  </SiteLink>
                </li>
              ))}
            </ul>
          </Block>
        )}
        {(contacts.length > 0 || footer?.location) && (
          <Block heading={t("footer.contact")}>
            <div className="space-y-3">
              {contacts.map((contact, index) => (
                <div key={index}>
                  <h3 className="text-bright">
                    <bdi>{contact.role}</bdi>
                  </h3>
                  <ContactDetails contact={contact} linkClassName="quiet-link min-h-11 hover:text-bright" />
                </div>
              ))}
              {footer?.location && (
                <p className="flex items-center gap-2">
                  <Icon name="pin" className="size-4" />
                  <bdi>{footer.location}</bdi>
                </p>
              )}
            </div>
            <PlaceholderNote entries={contacts} className="text-mist">
              {t("footer.standIns")}
            </PlaceholderNote>
          </Block>
        )}
        {social.length > 0 && (
          <Block heading={t("footer.social")}>
            <SocialLinks links={social} className="space-y-1" iconClassName="bg-raised text-glow" />
          </Block>
        )}
      </div>
      <div className="shell">
        <Copyright />
      </div>
    </footer>
  );
}
