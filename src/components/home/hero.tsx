import { graphql } from "gatsby";
import type { CSSProperties, ReactElement } from "react";
import type { PhotoFacts } from "../../lib/media/photo-files";
import { Announcement } from "../layout/page-band";
import { useLayoutData } from "../layout/layout-data";
import { Icon } from "../ui/icon";
import { getWidthForHeight, Photo } from "../ui/photo";
import { Ornament } from "../ui/ornament";
import type { HomeEdition } from "./home-block";
import { LivePanel } from "./live-panel";
import { TodayBar } from "./today-bar";
import { isWebAddress } from "../../lib/addresses/links";
import { GALLERY_PATH, PAGES } from "../../lib/addresses/routes";
import { RegisterLink } from "../layout/register-link";
import { useWords } from "../layout/use-words";
import { During } from "../ui/during";
import { SiteLink } from "../ui/site-link";

export const heroButtonsFragment = graphql`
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

interface HeroButtonsProps {
  edition: Queries.HeroButtonsFragment;
  /** The link to the fees page. It is undefined if another section of the page already links there. */
  feesPath: string | undefined;
  hasAbout: boolean;
}

/** The hero's buttons, which change with the date. After the congress, the recordings and the photos come first. */
function HeroButtons({
  edition: { endsAt, heroActions, links, counts },
  feesPath,
  hasAbout,
}: HeroButtonsProps): ReactElement {
  const t = useWords();
  const renderGalleryLink = (className: string): ReactElement | false =>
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
          {renderGalleryLink(BRIGHT)}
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
      {counts.gallery > 0 && <During until={endsAt}>{renderGalleryLink(PLAIN)}</During>}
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
        layout
        titleImage(use: WIDE) {
          ...Picture
        }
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
  hasAbout: boolean;
}

/** Returns the background that lettering needs, if it would be lost on a picture of `colour` or else on the band. */
function choosePlate({ tone }: PhotoFacts, colour: string | null | undefined, isLightBand: boolean): string {
  // Green makes up most of a colour's brightness.
  const isOnLight = colour ? parseInt(colour.slice(3, 5), 16) > 140 : isLightBand;
  if (tone === "light") return isOnLight ? "rounded-lg bg-deep p-3" : "";
  if (tone !== "dark") return "";
  // `Hero` gives dark lettering a light band, so there only dark mode needs a plate.
  if (!colour) return "logo-plate p-3";
  return isOnLight ? "" : "rounded-lg bg-white p-3";
}

/** The title, as text or as the congress's own picture of it. */
function HeroTitle({ edition, behind }: Pick<Props, "edition"> & { behind?: PhotoFacts }): ReactElement {
  const { edition: names, look } = useLayoutData();
  const { name, title } = names;
  const picture = edition.home?.hero?.titleImage;
  if (picture) {
    const plate = choosePlate(picture, behind?.colour, look.isLight);
    return (
      <h1
        id="hero-heading"
        className={`relative max-w-full! ${plate}`}
        style={{ width: `min(40rem, ${getWidthForHeight(picture, "36svh")})` }}
      >
        <Photo photo={picture} alt={title ?? name} sizes="(min-width: 44rem) 40rem, 90vw" eager />
      </h1>
    );
  }
  const text = title ?? name;
  // The styles shrink a title until its longest word fits the screen. Chinese and Japanese break anywhere.
  const letters = Math.max(...text.split(/[\s\u2e80-\u9fff-]/).map((word) => word.length), text.length / 5);
  return (
    <>
      {title && (
        <p className="eyebrow mb-4 text-sm text-glow sm:mb-6">
          <bdi>{name}</bdi>
        </p>
      )}
      <h1
        id="hero-heading"
        dir="auto"
        className="hero-title"
        style={{ "--letters": letters } as CSSProperties}
      >
        {text}
      </h1>
    </>
  );
}

function HeroFacts({ edition }: Pick<Props, "edition">): ReactElement {
  const tagline = edition.home?.hero?.tagline;
  return (
    <>
      <p className="hero-row mt-5 flex items-center gap-3 text-xl font-bold text-glow sm:mt-8 sm:text-2xl">
        <Icon name="calendar" className="size-6" />
        {edition.dates}
      </p>
      {edition.venue && (
        <p className="hero-row mt-2 flex items-start gap-3 text-lg font-semibold">
          <Icon name="pin" className="mt-0.5 size-6" />
          <bdi>{edition.venue.name}</bdi>
        </p>
      )}
      {tagline && (
        <p dir="auto" className="mt-3 max-w-lg text-lead text-pretty text-mist sm:mt-4">
          {tagline}
        </p>
      )}
    </>
  );
}

function HeroText(props: Props): ReactElement {
  return (
    <>
      <HeroTitle edition={props.edition} />
      <HeroFacts edition={props.edition} />
      <HeroButtons {...props} />
    </>
  );
}

/** The hero layout with the title at one side, and the picture or the ornament fading in behind it. */
function BesideArt(props: Props): ReactElement {
  const { edition } = props;
  const image = edition.home?.hero?.image;
  // An opaque photo is dimmed to keep the text on it readable. Artwork with a transparent background is not.
  const hasArtwork = Boolean(useLayoutData().look.artwork) && !image;
  const veil = image?.colour ? "opacity-60" : "";
  return (
    <div className="shell min-h-[calc(100svh-8rem)] pb-10 lg:flex lg:items-start lg:gap-8">
      <div
        className={`hero-beside relative z-10 grow pt-[max(1.5rem,6svh)] lg:pt-[max(2rem,50svh-20rem)] ${hasArtwork ? "lg:me-auto lg:max-w-[56%]" : ""}`}
      >
        <HeroText {...props} />
      </div>
      <div
        className={
          hasArtwork
            ? `hero-artwork ${edition.counts.schedule > 0 ? "lg:max-w-[max(16rem,100svh-26rem)]" : "max-lg:-mb-28"}`
            : `hero-art ${veil}`
        }
      >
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
          <Ornament className={hasArtwork ? "w-full" : "absolute right-0 h-full text-glow opacity-40"} />
        )}
      </div>
      <div
        className={`min-h-36 lg:flex lg:shrink-0 lg:items-end lg:self-stretch ${edition.counts.schedule > 0 ? "lg:w-84 xl:w-96" : ""}`}
      >
        <LivePanel edition={edition} />
      </div>
    </div>
  );
}

/** The live panel under a picture, which it never covers. It comes with React, so its room is kept free. */
function PanelBelow({ edition }: Pick<Props, "edition">): ReactElement | null {
  if (edition.counts.schedule === 0) return null;
  return (
    <div className="shell flex min-h-56 items-end justify-center pt-4 pb-8 no-react:hidden">
      <LivePanel edition={edition} />
    </div>
  );
}

/** The hero layout in which an untinted picture fills the screen, down to a strip with the dates and the buttons. */
function FullPicture({ image, ...props }: Props & { image: PhotoFacts }): ReactElement {
  const { edition } = props;
  const hasTitleImage = Boolean(edition.home?.hero?.titleImage);
  return (
    <>
      <div className="flex min-h-[calc(100svh-4.5rem)] flex-col">
        <div className="relative flex min-h-[45svh] grow items-center justify-center p-5">
          <Photo
            photo={image}
            alt=""
            sizes="(orientation: portrait) 150vw, 100vw"
            eager
            className="absolute! inset-0 print:hidden"
          />
          {hasTitleImage && <HeroTitle edition={edition} behind={image} />}
        </div>
        <div className="hero-strip shell">
          <div>
            {!hasTitleImage && <HeroTitle edition={edition} />}
            <HeroFacts edition={edition} />
          </div>
          <HeroButtons {...props} />
        </div>
      </div>
      <PanelBelow edition={edition} />
    </>
  );
}

/** The hero layout with a centred title, and the picture, if there is one, below it. */
function Centred({ image, ...props }: Props & { image: PhotoFacts | null | undefined }): ReactElement {
  const { edition } = props;
  const hasPanel = edition.counts.schedule > 0;
  const padding = image
    ? "py-8 sm:py-12"
    : hasPanel
      ? "pt-12 pb-4 no-react:pb-16 sm:pt-20"
      : "py-16 sm:py-32";
  return (
    <>
      <div className={`hero-centred shell ${padding}`}>
        <HeroText {...props} />
      </div>
      <div className="relative">
        {image && (
          <Photo
            photo={image}
            alt=""
            sizes="(max-width: 40rem) 160vw, 100vw"
            eager
            className="h-64 sm:h-80 lg:h-104 print:hidden"
          />
        )}
        <PanelBelow edition={edition} />
      </div>
    </>
  );
}

export function Hero(props: Props): ReactElement {
  const { hasOrnament } = useLayoutData().look;
  const { image, layout, titleImage } = props.edition.home?.hero ?? {};
  const isBehind = (layout ?? "behind") === "behind" && (image ?? hasOrnament);
  const isFull = layout === "full" && image;
  return (
    <section
      aria-labelledby="hero-heading"
      data-section="hero"
      className={`band on-dark relative overflow-hidden border-b pt-bar no-js:max-lg:pt-0 ${isBehind ? "min-h-svh" : ""}`}
    >
      <Announcement />
      <TodayBar edition={props.edition} />
      <div
        className={titleImage?.tone === "dark" && !isFull ? "light-band on-dark min-h-[inherit]" : undefined}
      >
        {isFull ? (
          <FullPicture {...props} image={image} />
        ) : isBehind ? (
          <BesideArt {...props} />
        ) : (
          <Centred {...props} image={layout === "plain" ? null : image} />
        )}
      </div>
    </section>
  );
}
