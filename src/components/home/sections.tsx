import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";
import { Logo } from "../sponsors/logo";
import { CardTitle } from "../ui/card-title";
import { PlaceholderNote } from "../ui/placeholder-note";
import { HomeBlock, type HomeSection, MoreLink } from "./home-block";
import { useLayoutData } from "../layout/layout-data";
import { RegisterLink, UntilClosed } from "../layout/register-link";
import { Ornament } from "../ui/ornament";
import { graphql } from "gatsby";
import { Icon, resolveIconName, LibraryIcon } from "../ui/icon";
import { Avatar } from "../people/avatar";
import { RichText } from "../ui/rich-text";
import { listPath, PAGES, talkPath } from "../../lib/addresses/routes";
import { SiteLink } from "../ui/site-link";
import { When } from "../dates/when";
import { During } from "../ui/during";

interface AboutProps {
  about: HomeSection<"about">;
  dates: string;
  /** The venue's name, which the Location card shows if home.json gives no location. */
  venue: string | undefined;
  /** True if this is the page's first section, which gets a larger heading. */
  isFirst: boolean;
}

export function About({ about, dates, venue, isFirst }: AboutProps): ReactElement {
  const t = useWords();
  const cards = [
    { icon: "calendar", name: t("home.eventDate"), value: dates },
    { icon: "globe", name: t("home.location"), value: about.location ?? venue },
    { icon: "people", name: t("home.participants"), value: about.participants },
  ] as const;
  return (
    <section
      id="about"
      aria-labelledby="about-heading"
      tabIndex={-1}
      className="shell my-16 scroll-mt-2 sm:my-28"
    >
      <div className="grid gap-x-16 gap-y-6 lg:grid-cols-[1fr_var(--container-text)]">
        <h2 id="about-heading" dir="auto" className={isFirst ? "text-title" : "text-heading"}>
          {about.heading}
        </h2>
        {about.text && <RichText nodes={about.text} className="max-w-text text-lead" />}
      </div>
      {/* The date alone would only repeat the first screen. */}
      {cards.filter(({ value }) => value).length > 1 && (
        <ul className="mt-10 grid gap-3 sm:mt-16 md:auto-cols-fr md:grid-flow-col md:gap-5">
          {cards.map(
            ({ icon, name, value }) =>
              value && (
                <li
                  key={icon}
                  className="card flex items-center gap-5 max-md:flex-wrap p-5 md:flex-col md:items-start md:gap-10 lg:p-7"
                >
                  <span className="icon-button size-12 bg-tint text-brand">
                    <Icon name={icon} className="size-6" />
                  </span>
                  <div className="max-md:flex-1 max-md:basis-32">
                    <h3 className="text-sm font-semibold text-muted">{name}</h3>
                    <p dir="auto" className="text-lg leading-snug font-bold tracking-tight lg:text-2xl">
                      {value}
                    </p>
                  </div>
                </li>
              ),
          )}
        </ul>
      )}
    </section>
  );
}

export const nextDatesFragment = graphql`
  fragment NextDates on EventJson {
    year
    timeline {
      ...When
      end
      soonFrom
      entry {
        label
        group
        url
      }
    }
  }
`;

/** Shows the next few important dates by the visitor's clock. The section is hidden once the last one has passed. */
export function NextDates({
  edition: { year, timeline },
  heading,
}: {
  edition: Queries.NextDatesFragment;
  heading: string;
}): ReactElement {
  const t = useWords();
  return (
    <During as="div" until={Math.max(...timeline.map(({ end }) => end))}>
      <HomeBlock
        id="dates"
        heading={heading}
        more={{ label: t("home.allDates"), to: listPath("dates", year) }}
      >
        <ol className="grid gap-x-8 gap-y-7 md:grid-cols-3">
          {timeline.map((item, index) => (
            <During
              as="li"
              key={index}
              from={item.soonFrom}
              until={item.end}
              className="relative border-t-2 border-brand pt-4"
            >
              {item.entry.group && (
                <p dir="auto" className="eyebrow mb-1 text-brand">
                  {item.entry.group}
                </p>
              )}
              <h3 dir="auto" className="mb-1 text-xl tracking-tight lg:text-2xl">
                <CardTitle url={item.entry.url}>{item.entry.label}</CardTitle>
              </h3>
              <When when={item} />
            </During>
          ))}
        </ol>
      </HomeBlock>
    </During>
  );
}

export const programmeFragment = graphql`
  fragment ProgrammeSample on EventJson {
    year
    timeHeading
    programmeSample {
      date
      talks {
        id
        time
        topic
        speakers
      }
    }
  }
`;

/** A few talks of each day, in the congress's own time. */
export function ProgrammeSample({
  edition,
  heading,
}: {
  edition: Queries.ProgrammeSampleFragment;
  heading: string;
}): ReactElement {
  const t = useWords();
  return (
    <HomeBlock
      id="programme"
      heading={heading}
      more={{ label: t("home.wholeProgramme"), to: PAGES.schedule }}
    >
      <div className="grid grid-cols-1 gap-3 sm:gap-5 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
        {edition.programmeSample.map(({ date, talks }) => (
          <div key={date} className="card p-[min(1.25rem,6vw)] sm:p-7">
            <h3 className="text-xl tracking-tight">{date}</h3>
            <p className="text-sm text-muted">{edition.timeHeading}</p>
            <ul>
              {talks.map(({ id, time, topic, speakers }) => (
                <li
                  key={id}
                  className="relative mt-4 flex flex-wrap gap-x-4 border-t border-line pt-4 leading-snug"
                >
                  <p className="font-bold text-brand tabular-nums">{time}</p>
                  <div dir="auto" className="flex-1 basis-40">
                    <p className="font-bold">
                      <SiteLink to={talkPath(edition.year, id)} className="card-link quiet-link">
                        {topic}
                      </SiteLink>
                    </p>
                    <p className="mt-0.5 text-sm text-muted empty:hidden">{speakers}</p>
                  </div>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </HomeBlock>
  );
}

export function Messages({ messages }: { messages: HomeSection<"messages"> }): ReactElement {
  const t = useWords();
  return (
    <div id="messages" tabIndex={-1} className="bg-tint py-16 sm:py-24">
      <div className="shell">
        <div className="grid gap-x-12 gap-y-14 md:grid-cols-2 lg:gap-x-24">
          {messages.map((message, index) => (
            <section key={index} className="flex flex-col">
              <h2 dir="auto" className="eyebrow border-t-2 border-brand pt-4 text-brand">
                {message.heading}
              </h2>
              <blockquote className="mt-5 mb-7 grow">
                <RichText
                  nodes={message.text}
                  className="text-xl leading-normal font-medium tracking-tight lg:text-2xl"
                />
              </blockquote>
              <div className="flex flex-wrap items-center gap-4">
                <Avatar person={message} size={4} />
                <div className="min-w-0 flex-1 basis-32">
                  <p dir="auto" className="text-lg leading-snug font-bold">
                    {message.name}
                  </p>
                  {message.title && (
                    <p dir="auto" className="text-sm text-muted">
                      {message.title}
                    </p>
                  )}
                </div>
              </div>
            </section>
          ))}
        </div>
        <PlaceholderNote entries={messages} className="pt-4 text-muted">
          {t("home.messagesStandIn")}
        </PlaceholderNote>
      </div>
    </div>
  );
}

export function Highlights({ highlights }: { highlights: HomeSection<"highlights"> }): ReactElement {
  const { length } = highlights.items;
  const columns =
    length % 3 === 0 || length === 5
      ? "md:grid-cols-3"
      : length > 2
        ? "sm:grid-cols-2 lg:grid-cols-4"
        : "sm:grid-cols-2";
  return (
    <HomeBlock id="highlights" heading={highlights.heading}>
      <ul className={`grid grid-cols-1 gap-3 sm:gap-5 ${columns}`}>
        {highlights.items.map(({ title, text, icon, mark }, index) => (
          <li key={index} className="card flex gap-5 p-5 max-sm:flex-wrap sm:flex-col sm:gap-10 sm:p-7">
            <span className="icon-button size-12 bg-ground text-glow sm:size-14">
              {mark ? (
                <LibraryIcon shapes={mark} className="size-6" />
              ) : (
                <Icon name={resolveIconName(icon, "globe")} className="size-6" />
              )}
            </span>
            <div className="max-sm:flex-1 max-sm:basis-32">
              <h3 dir="auto" className="text-lg tracking-tight xl:text-xl">
                {title}
              </h3>
              {text && (
                <p dir="auto" className="mt-1 text-muted sm:mt-2">
                  {text}
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </HomeBlock>
  );
}

export const fragment = graphql`
  fragment Venue on EventJson {
    attendance
    venue {
      name
      address
      url
    }
  }
`;

interface VenueProps {
  venue: NonNullable<Queries.VenueFragment["venue"]>;
  attendance: string | null;
  heading: string;
}

export function Venue({ venue: { name, address, url }, attendance, heading }: VenueProps): ReactElement {
  const t = useWords();
  const { hasOrnament } = useLayoutData().look;
  return (
    <HomeBlock id="venue" heading={heading}>
      <div className="card overflow-hidden md:flex">
        <div
          className={`relative grid shrink-0 place-items-center overflow-hidden bg-tint text-brand print:hidden ${hasOrnament ? "min-h-32 md:w-1/3" : "min-h-20 md:w-40"}`}
        >
          <Ornament className="absolute size-96 opacity-50" />
          <Icon name="pin" className="size-10" />
        </div>
        <div className="p-[min(1.5rem,7vw)] sm:p-10">
          {attendance === "hybrid" && <p className="badge mb-3">{t("venue.hybrid")}</p>}
          {attendance === "in-person" && <p className="badge mb-3">{t("venue.inPerson")}</p>}
          <h3 dir="auto" className="text-[min(1.5rem,10vw)] leading-[1.33] tracking-tight lg:text-3xl">
            {name}
          </h3>
          <p dir="auto" className="mt-2 text-lead whitespace-pre-line text-muted empty:hidden">
            {address}
          </p>
          {url && <MoreLink to={url}>{t("venue.link")}</MoreLink>}
        </div>
      </div>
    </HomeBlock>
  );
}

interface Props {
  call: HomeSection<"callToAction">;
  feesPath: string | undefined;
}

export function CallToAction({ call, feesPath }: Props): ReactElement {
  const t = useWords();
  const { hasOrnament, artwork } = useLayoutData().look;
  return (
    <UntilClosed>
      <section id="join" tabIndex={-1} className="shell my-16 sm:my-24">
        <div className="on-dark relative overflow-hidden rounded-3xl px-[min(1.5rem,7vw)] py-14 sm:px-14 sm:py-20">
          <Ornament
            className={
              artwork
                ? "absolute end-12 top-1/2 size-64 -translate-y-1/2 max-lg:hidden"
                : "absolute -end-48 -bottom-48 size-96 text-glow opacity-30 lg:-end-16 lg:-bottom-36 lg:size-160 lg:opacity-50"
            }
          />
          <div
            className={
              hasOrnament ? "relative max-w-xl" : "mx-auto flex max-w-2xl flex-col items-center text-center"
            }
          >
            <h2 dir="auto" className="text-title">
              {call.heading}
            </h2>
            {call.text && (
              <p dir="auto" className="mt-4 max-w-md text-lead text-mist">
                {call.text}
              </p>
            )}
            <div
              className={`mt-8 flex flex-wrap items-center gap-x-6 gap-y-3 ${hasOrnament ? "" : "justify-center"}`}
            >
              <RegisterLink className="min-h-13 text-base sm:px-8" />
              {feesPath && <MoreLink to={feesPath}>{t("home.fees")}</MoreLink>}
            </div>
          </div>
        </div>
      </section>
    </UntilClosed>
  );
}

export function Organizers({ organizers }: { organizers: HomeSection<"organizers"> }): ReactElement {
  const t = useWords();
  return (
    <section id="organizers" tabIndex={-1} className="shell my-16 text-center sm:my-24">
      <h2 dir="auto" className="text-heading">
        {organizers.heading}
      </h2>
      <ul className="mt-8 flex flex-wrap justify-center gap-3 sm:mt-10 sm:gap-5">
        {organizers.items.map(({ name, logo, url }, index) => (
          <li
            key={index}
            dir="auto"
            className="card relative flex w-full max-w-80 flex-col justify-center p-2 font-bold"
          >
            {logo && <Logo logo={logo} alt="" />}
            <p className={`px-4 py-3 ${logo ? "grow" : ""}`}>
              <CardTitle url={url}>{name}</CardTitle>
            </p>
          </li>
        ))}
      </ul>
      <PlaceholderNote entries={organizers.items}>{t("home.logosStandIn")}</PlaceholderNote>
    </section>
  );
}
