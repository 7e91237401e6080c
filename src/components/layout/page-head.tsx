import { graphql, withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { FEED_PATH } from "../../lib/addresses/routes";
import type { Thing } from "../../lib/page/structured-data";
import { useLayoutData } from "./layout-data";
import { useAddress, useWords } from "./use-words";
import { InlineScript } from "./head-scripts";

/** The fields of an edition that src/lib/page/structured-data.ts needs. */
export const fragment = graphql`
  fragment EventFacts on EventJson {
    ...EditionName
    ...Venue
    description
    days
  }
`;

/**
 * Registers the service worker if `offline` is on. The worker unregisters itself when it sees a page without this
 * <meta> tag.
 */
function OfflineScript(): ReactElement | null {
  const t = useWords();
  const { serviceWorker } = useLayoutData().settings;
  if (!serviceWorker) return null;
  return (
    <>
      <meta name="offline" content="" />
      <InlineScript
        name="offline"
        facts={{ worker: withPrefix(serviceWorker), notice: t("offline.notice") }}
      />
    </>
  );
}

interface Props {
  /** The edition that the page belongs to, where that is not the current one. */
  year?: number;
  /** The page's title. An edition's front page has none, and uses the edition's name. */
  title?: string;
  description: string;
  /** The canonical path. Leave it out to mark the page "noindex". */
  path?: string;
  structuredData?: Thing;
}

/** JSON-LD for a script block. "&" is escaped too, since Gatsby's Head decodes entities inside scripts. */
function toScriptText(thing: Thing): string {
  const json = JSON.stringify(
    { "@context": "https://schema.org", ...thing },
    (_, value: unknown) => value ?? undefined,
  );
  return json.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}

export function PageHead({ year, title, description, path, structuredData }: Props): ReactElement {
  const t = useWords();
  const { build, edition, current, settings, look } = useLayoutData(year);
  const getAddress = useAddress();
  const fullTitle = title
    ? t("head.title", { page: title, edition: edition.name })
    : [edition.name, edition.title].filter(Boolean).join(" | ");
  const url = build.url && path && build.url + encodeURI(path);
  const card = build.url && build.url + edition.shareCard;
  return (
    <>
      <title>{fullTitle}</title>
      <meta name="description" content={description} />
      <meta name="theme-color" content={look.barColour} />
      {(!path || settings.unlisted.includes(path)) && <meta name="robots" content="noindex" />}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={edition.name} />
      <meta property="og:title" content={fullTitle} />
      <meta property="og:description" content={description} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="twitter:title" content={fullTitle} />
      <meta name="twitter:description" content={description} />
      {url && <link rel="canonical" href={url} />}
      {current.hasNews && (
        <link
          rel="alternate"
          type="application/atom+xml"
          title={t("head.feed", { edition: current.name })}
          href={getAddress(FEED_PATH)}
        />
      )}
      {url && <meta property="og:url" content={url} />}
      {card && (
        <>
          <meta property="og:image" content={card} />
          <meta property="og:image:width" content="1200" />
          <meta property="og:image:height" content="630" />
          <meta property="og:image:alt" content={edition.name} />
          <meta name="twitter:image" content={card} />
        </>
      )}
      <OfflineScript />
      {structuredData && (
        <script
          type="application/ld+json"
          dangerouslySetInnerHTML={{ __html: toScriptText(structuredData) }}
        />
      )}
    </>
  );
}
