import type { ReactElement } from "react";
import { Icon } from "../ui/icon";
import { RichText } from "../ui/rich-text";
import type { HomeSection } from "./home";

export function About({ about, dates }: { about: HomeSection<"about">; dates: string }): ReactElement {
  const cards = [
    { icon: "calendar", name: "Event Date", value: dates },
    { icon: "globe", name: "Location", value: about.location },
    { icon: "people", name: "Participants", value: about.participants },
  ] as const;
  return (
    <section
      id="about"
      aria-labelledby="about-heading"
      tabIndex={-1}
      className="shell -scroll-mt-6 py-16 sm:py-28"
    >
      <div className="grid gap-x-16 gap-y-6 lg:grid-cols-[1fr_var(--container-text)]">
        <h2 id="about-heading" className="text-title">
          {about.heading}
        </h2>
        {about.text && <RichText nodes={about.text} className="max-w-text text-lead" />}
      </div>
      <ul className="mt-10 grid gap-3 sm:mt-16 md:auto-cols-fr md:grid-flow-col md:gap-5">
        {cards.map(
          ({ icon, name, value }) =>
            value && (
              <li
                key={name}
                className="card flex items-center gap-5 p-5 md:flex-col md:items-start md:gap-10 lg:p-7"
              >
                <span className="icon-button size-12 bg-tint text-brand">
                  <Icon name={icon} className="size-6" />
                </span>
                <div>
                  <h3 className="text-sm font-semibold text-muted">{name}</h3>
                  <p className="text-lg leading-snug font-bold tracking-tight lg:text-2xl">{value}</p>
                </div>
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
