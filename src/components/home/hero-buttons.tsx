import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { isWebAddress } from "../../lib/addresses/links";
import { GALLERY_PATH, PAGES } from "../../lib/addresses/routes";
import { RegisterLink } from "../layout/register-link";
import { useWords } from "../layout/use-words";
import { During } from "../ui/during";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

export const fragment = graphql`
  fragment HeroButtons on EventJson {
    endsAt
    heroActions {
      label
      url
      from
      until
    }
    links {
      label
      url
    }
    counts {
      gallery
      recordings
    }
  }
`;

const SIZE = "min-h-12 sm:min-h-13 sm:text-base";
const BRIGHT = `button button-bright ${SIZE}`;
const PLAIN = "link me-2 inline-flex min-h-11 items-center font-semibold";

interface Props {
  edition: Queries.HeroButtonsFragment;
  /** Given where the page has no other link to the fees. */
  feesPath: string | undefined;
  hasAbout: boolean;
}

/** What a visitor can do this month. After the congress the recordings and the photos come first. */
export function HeroButtons({
  edition: { endsAt, heroActions, links, counts },
  feesPath,
  hasAbout,
}: Props): ReactElement {
  const t = useWords();
  const gallery = (className: string): ReactElement | false =>
    counts.gallery > 0 && (
      <SiteLink to={GALLERY_PATH} className={className}>
        {t("home.gallery")}
      </SiteLink>
    );
  return (
    <div className="hero-row mt-7 flex flex-wrap items-center gap-3 sm:mt-9">
      {endsAt !== null && counts.recordings + counts.gallery > 0 && (
        <During from={endsAt}>
          {counts.recordings > 0 && (
            <SiteLink to={`${PAGES.schedule}?recorded=1`} className={BRIGHT}>
              <Icon name="play" />
              {t("home.recordings")}
            </SiteLink>
          )}
          {gallery(BRIGHT)}
        </During>
      )}
      <RegisterLink className={`${SIZE} sm:px-8`} />
      {heroActions.map(({ label, url, ...period }, index) => (
        <During key={index} {...period}>
          <SiteLink to={url} newTab={isWebAddress(url)} dir="auto" className={BRIGHT}>
            {label}
          </SiteLink>
        </During>
      ))}
      {hasAbout && (
        <a href="#about" className={`button button-outline bg-ground ${SIZE}`}>
          {t("home.scrollDown")}
          <span className="sr-only">{` ${t("home.scrollDownTarget")}`}</span>
          <Icon name="chevron" className="size-4" />
        </a>
      )}
      {counts.gallery > 0 && <During until={endsAt}>{gallery(PLAIN)}</During>}
      {links.map(({ label, url }, index) => (
        <SiteLink key={index} to={url} dir="auto" className={PLAIN}>
          {label}
        </SiteLink>
      ))}
      {feesPath && (
        <SiteLink to={feesPath} className={PLAIN}>
          {t("home.fees")}
        </SiteLink>
      )}
    </div>
  );
}
