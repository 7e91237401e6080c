import type { ReactElement, ReactNode } from "react";
import { type ArchivedList, hasOwnPage } from "../../lib/addresses/archive";
import { dayAnchor, listPath } from "../../lib/addresses/routes";
import type { WordKey } from "../../lib/text/translate";
import { Cards } from "../ambassadors/cards";
import { Directory } from "../ambassadors/directory";
import { Gallery } from "../gallery/gallery";
import { useDates, useWords } from "../layout/use-words";
import { LatestNews } from "../news/latest-news";
import { Committee } from "../people/committee";
import { SpeakerGrid } from "../people/speaker-grid";
import { SponsorWall } from "../sponsors/sponsor-wall";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";
import { PlaceholderNote } from "../ui/placeholder-note";
import { CardTitle } from "../ui/card-title";

export interface LinkCard {
  id?: string;
  title: string;
  text?: string;
  path: string;
}

/** Cards that each lead to another page of an edition. */
function LinkCards({ cards }: { cards: readonly LinkCard[] }): ReactElement {
  return (
    <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4 lg:grid-cols-3">
      {cards.map(({ id, title, text, path }) => (
        <li key={path} id={id} className="card relative flex items-center justify-between gap-4 p-4 sm:p-5">
          <div className="min-w-0">
            <h3 dir="auto" className="text-lg leading-snug">
              <CardTitle url={path}>{title}</CardTitle>
            </h3>
            {text && <p className="text-sm text-muted">{text}</p>}
          </div>
          <Icon name="arrow" className="size-5 text-brand" />
        </li>
      ))}
    </ul>
  );
}

interface ArchiveSection {
  id: string;
  heading: string;
  body: ReactNode;
}

/**
 * Returns the sections of an edition's page that have content. A long list shows its first entries and links to the
 * rest.
 */
export function useSections(
  edition: Queries.ArchivedEditionFragment,
  programme: ReactNode,
): ArchiveSection[] {
  const [t, dates] = [useWords(), useDates()];
  const { year, counts, days, ambassadors } = edition;

  const buildSection = (id: string, heading: WordKey, count: number, body: ReactNode): ArchiveSection[] =>
    count > 0 ? [{ id, heading: t(heading), body }] : [];

  const buildListSection = (
    list: ArchivedList,
    heading: WordKey,
    all: WordKey,
    part: ReactNode,
  ): ArchiveSection[] =>
    buildSection(
      list,
      heading,
      counts[list],
      <>
        {part}
        {hasOwnPage(list, counts) && (
          <SiteLink to={listPath(list, year)} className={`button button-solid ${part ? "mt-6" : ""}`}>
            {t(all, { count: counts[list] })}
            <Icon name="arrow" className="size-4" />
          </SiteLink>
        )}
      </>,
    );

  const dayCards = days.map((day, index) => ({
    id: dayAnchor(index),
    title: t("archive.day", { number: index + 1, date: dates.date(day) }),
    text: t("archive.sessions", { count: counts.sessionsByDay[index] ?? 0 }),
    path: `${listPath("schedule", year)}#${dayAnchor(index)}`,
  }));

  const buildListCard = (list: "papers" | "dates" | "fees", text?: string): LinkCard[] =>
    counts[list] > 0 ? [{ title: t(`${list}.title`), text, path: listPath(list, year) }] : [];
  const otherPages = [
    ...buildListCard("papers", t("papers.count", { count: counts.papers })),
    ...buildListCard("dates"),
    ...buildListCard("fees"),
    ...edition.pages,
  ];

  // The schedule's filter and the directory's search both keep their text in ?q=, so they cannot share a page.
  const ambassadorList = programme ? (
    <>
      <Cards ambassadors={ambassadors} heading="h3" />
      <PlaceholderNote entries={ambassadors}>{t("ambassadors.standIns")}</PlaceholderNote>
    </>
  ) : (
    <Directory ambassadors={ambassadors} heading="h3" />
  );

  return [
    buildListSection(
      "gallery",
      "archive.gallery",
      "archive.allPhotos",
      <Gallery items={edition.gallery} opensPage={!edition.banner} />,
    ),
    buildListSection(
      "committee",
      "committee.title",
      "archive.allMembers",
      <Committee groups={edition.committeeGroups} heading="h3" />,
    ),
    buildListSection(
      "speakers",
      "archive.speakers",
      "archive.allSpeakers",
      <SpeakerGrid speakers={edition.speakers} year={year} heading="h3" />,
    ),
    buildSection(
      "programme",
      "archive.programme",
      counts.schedule,
      programme ?? <LinkCards cards={dayCards} />,
    ),
    buildListSection(
      "ambassadors",
      "archive.ambassadors",
      "archive.allAmbassadors",
      ambassadors.length > 0 && ambassadorList,
    ),
    buildSection("more", "archive.more", otherPages.length, <LinkCards cards={otherPages} />),
    buildSection(
      "news",
      "archive.news",
      edition.latestNews.length,
      <>
        <LatestNews edition={edition} />
        <SiteLink to={edition.newsPath} className="button button-outline mt-6">
          {t("news.all")}
        </SiteLink>
      </>,
    ),
    buildSection(
      "sponsors",
      "sponsors.title",
      edition.sponsorTiers.length,
      <>
        <SponsorWall edition={edition} />
        <SiteLink to={listPath("sponsors", year)} className="button button-outline mt-6">
          {t("home.allSponsors")}
        </SiteLink>
      </>,
    ),
  ].flat();
}
