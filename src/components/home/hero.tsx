import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { Announcement } from "../layout/announcement";
import { useLayoutData } from "../layout/layout-data";
import { Icon } from "../ui/icon";
import { Photo } from "../ui/photo";
import { Rosette } from "../ui/rosette";
import { HeroButtons } from "./hero-buttons";
import type { HomeEdition } from "./home";
import { LivePanel } from "./live-panel";

export const fragment = graphql`
  fragment HeroEdition on EventJson {
    ...HeroButtons
    dates
    counts {
      schedule
    }
    home {
      hero {
        tagline
        image(use: WIDE) {
          ...Picture
        }
      }
    }
  }
`;

interface Props {
  edition: HomeEdition;
  feesPath: string | undefined;
}

export function Hero({ edition, feesPath }: Props): ReactElement {
  const { name, title } = useLayoutData().edition;
  const { tagline, image } = edition.home?.hero ?? {};
  // An opaque photo needs a veil for the text to be readable on it; drawn artwork leaves the ground showing.
  const veil = image?.colour ? "opacity-60" : "";
  return (
    <section
      aria-labelledby="hero-heading"
      className="on-dark relative min-h-svh overflow-hidden pt-bar no-js:max-lg:pt-0"
    >
      <Announcement />
      <div className="shell min-h-[calc(100svh-8rem)] pb-10 lg:flex lg:items-start lg:gap-8">
        <div className="relative z-10 grow pt-[max(1.5rem,6svh)] lg:pt-[max(2rem,50svh-20rem)]">
          {title && (
            <p className="eyebrow mb-4 text-sm text-glow sm:mb-6">
              <bdi>{name}</bdi>
            </p>
          )}
          <h1 id="hero-heading" dir="auto" className="max-w-[11em] text-display lg:max-w-[9.55em]">
            {title ?? name}
          </h1>
          <p className="mt-5 flex items-center gap-3 text-xl font-bold text-glow sm:mt-8 sm:text-2xl">
            <Icon name="calendar" className="size-6" />
            {edition.dates}
          </p>
          {edition.venue && (
            <p className="mt-2 flex items-start gap-3 text-lg font-semibold">
              <Icon name="pin" className="mt-0.5 size-6" />
              <bdi>{edition.venue.name}</bdi>
            </p>
          )}
          {tagline && (
            <p dir="auto" className="mt-3 max-w-lg text-lead text-pretty text-mist sm:mt-4">
              {tagline}
            </p>
          )}
          <HeroButtons edition={edition} feesPath={feesPath} />
        </div>
        <div className={`hero-art ${veil}`}>
          {image ? (
            <Photo
              photo={image}
              alt=""
              sizes="(orientation: portrait) 150vw, 100vw"
              eager
              className="size-full"
              imgClassName="object-[80%_50%] lg:object-[45%_50%]"
            />
          ) : (
            <Rosette className="absolute right-0 h-full text-glow opacity-40" />
          )}
        </div>
        <div
          className={`min-h-36 lg:flex lg:shrink-0 lg:items-end lg:self-stretch ${edition.counts.schedule > 0 ? "lg:w-84 xl:w-96" : ""}`}
        >
          <LivePanel edition={edition} />
        </div>
      </div>
    </section>
  );
}
