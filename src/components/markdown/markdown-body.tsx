import { createElement, Fragment, type ReactElement, type ReactNode } from "react";
import { listElements, type RichElement } from "../../lib/text/rich-text";
import type { Translate } from "../../lib/text/translate";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { Photo } from "../ui/photo";
import { RichText } from "../ui/rich-text";
import { SiteLink } from "../ui/site-link";
import { Embed, Video } from "./video";

const PICTURE_SIZES = "(min-width: 45rem) 40rem, calc(100vw - 2.5rem)";

/**
 * A phone shows a wide table as blocks. Browsers then drop the table's implicit ARIA roles, so they are set
 * explicitly.
 */
const TABLE_ROLES: Partial<Record<string, string>> = { tr: "row", th: "columnheader", td: "cell" };

const PLATES: Partial<Record<string, string>> = { light: "bg-ground", dark: "logo-plate" };

function Picture({ photo, alt = "" }: RichElement): ReactNode {
  if (!photo) return alt;
  return (
    <Photo
      photo={photo}
      alt={alt}
      sizes={PICTURE_SIZES}
      className={`min-w-24 rounded-xl ${PLATES[photo.tone ?? ""] ?? ""}`}
      // A poster or a portrait would otherwise be taller than the screen.
      style={{ maxWidth: Math.min(photo.width, Math.max(320, (640 * photo.width) / photo.height)) }}
    />
  );
}

function renderPageElement(element: RichElement, parts: ReactNode[], t: Translate): ReactElement | undefined {
  const { tag, href = "", id, label, kind = "note", align, colSpan, rowSpan } = element;
  const children = createElement(Fragment, {}, ...parts);
  switch (tag) {
    case "img":
      return <Picture {...element} />;
    case "p":
      // A picture's wrapper is a <div>, which a <p> cannot hold.
      return listElements(element.children).some(({ photo }) => photo) ? (
        <div dir="auto">{children}</div>
      ) : undefined;
    case "video":
      return <Video url={href} title={label} />;
    case "embed":
      return <Embed url={href} title={label} />;
    case "button":
      return (
        <SiteLink to={href} className="button button-solid my-1 me-3 print:inline-flex">
          {children}
        </SiteLink>
      );
    case "download":
      return (
        <SiteLink
          to={href}
          download
          className="card flex items-center gap-4 p-4 leading-snug hover:border-edge"
        >
          <span className="icon-button bg-tint text-brand">
            <Icon name="file" />
          </span>
          <span>
            <span dir="auto" className="block font-bold">
              {children}
            </span>
            <span className="text-sm text-muted">
              {[t("page.download"), label].filter(Boolean).join(" · ")}
            </span>
          </span>
        </SiteLink>
      );
    case "callout":
      return (
        <div role="note" className="callout" data-kind={kind}>
          <p className="eyebrow">{t(`callout.${kind}`)}</p>
          {children}
        </div>
      );
    case "table":
      return (
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A keyboard can scroll only what has the focus.
        <div className="card overflow-x-auto" tabIndex={0}>
          {createElement(
            tag,
            { role: "table", dir: "auto", className: element.stacks && "stacks" },
            children,
          )}
        </div>
      );
    case "tr":
    case "th":
    case "td":
      return createElement(
        tag,
        { role: TABLE_ROLES[tag], align, colSpan, rowSpan, "data-label": label },
        label && parts.length > 0 ? <div>{children}</div> : children,
      );
    case "summary":
      return (
        <summary dir="auto">
          <div>{children}</div>
        </summary>
      );
    case "footnote-link":
      return (
        <sup>
          <a
            href={href}
            id={id}
            aria-label={t("page.footnote", { number: Number(label) })}
            className="link p-1"
          >
            {label}
          </a>
        </sup>
      );
    case "back-link":
      return (
        <a
          href={href}
          aria-label={t("page.backFromFootnote", { number: Number(label) })}
          className="link p-2"
        >
          ↑
        </a>
      );
    case "footnotes":
      return (
        <section
          aria-label={t("page.footnotes")}
          className="mt-12 border-t border-line pt-6 text-base text-muted"
        >
          <ol dir="auto">{children}</ol>
        </section>
      );
    default:
      return undefined;
  }
}

/** The text of a Markdown page or a news post. */
export function MarkdownBody({
  nodes,
  lang,
}: {
  nodes: readonly object[];
  lang?: string | null;
}): ReactElement {
  const t = useWords();
  return (
    <RichText
      nodes={nodes}
      lang={lang ?? undefined}
      className="markdown sm:text-lg"
      renderElement={(element, parts) => renderPageElement(element, parts, t)}
    />
  );
}
