import type { ReactElement } from "react";
import { BandText, PageBand } from "../layout/page-band";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { JumpLinks } from "../ui/jump-links";
import { SiteLink } from "../ui/site-link";

interface Props {
  edition: Queries.ArchivedEditionFragment;
  sections: readonly { id: string; heading: string }[];
}

export function ArchiveBand({ edition, sections }: Props): ReactElement {
  const t = useWords();
  const { name, title, days, dates, description, venue, links } = edition;
  const place = venue && <bdi>{[venue.name, venue.address].filter(Boolean).join(", ")}</bdi>;
  return (
    <PageBand title={name} eyebrow={t(edition.isDraft ? "archive.draft" : "archive.title")}>
      <p dir="auto" className="mt-3 text-xl font-semibold empty:hidden sm:text-2xl">
        {[title, days.length > 0 && dates].filter(Boolean).join(" · ")}
      </p>
      {venue && (
        <p className="mt-2 flex max-w-text gap-2 text-mist">
          <Icon name="pin" className="mt-0.5 size-5" />
          {venue.url ? (
            <SiteLink to={venue.url} className="link -my-2.5 py-2.5">
              {place}
            </SiteLink>
          ) : (
            place
          )}
        </p>
      )}
      {description && <BandText>{description}</BandText>}
      {links.length > 0 && (
        <p className="mt-7 -mb-4 flex flex-wrap gap-2">
          {links.map(({ label, url }, index) => (
            <SiteLink key={index} to={url} className="button button-bright">
              <bdi>{label}</bdi>
              <Icon name="arrow" className="size-4" />
            </SiteLink>
          ))}
        </p>
      )}
      <JumpLinks label={t("archive.contents")} targets={sections} />
    </PageBand>
  );
}
