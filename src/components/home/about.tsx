import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { RichText } from "../ui/rich-text";
import type { HomeSection } from "./home-data";

interface Props {
  about: HomeSection<"about">;
  dates: string;
  /** Stands in the Location card where home.json gives no text for it. */
  venue: string | undefined;
  /** It opens the page, and so has a larger heading than the other sections. */
  isFirst: boolean;
}

export function About({ about, dates, venue, isFirst }: Props): ReactElement {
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
