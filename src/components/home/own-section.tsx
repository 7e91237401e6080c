import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { MarkdownBody } from "../markdown/markdown-body";
import { Photo, getWidthForHeight } from "../ui/photo";

export const fragment = graphql`
  fragment OwnSection on HomeJsonSections {
    show
    anchor
    heading
    text
    imageAlt
    image(use: WIDE) {
      ...Picture
    }
  }
`;

/** A section that an editor wrote. On a wide screen its text stands beside its picture, or else beside its heading. */
export function OwnSection({ section }: { section: Queries.OwnSectionFragment }): ReactElement {
  const { anchor, heading, text, image, imageAlt } = section;
  const title = heading && (
    <h2 dir="auto" className="mb-6 text-heading">
      {heading}
    </h2>
  );
  const body = <MarkdownBody nodes={text ?? []} />;
  const nodes = text ?? [];
  // Use one column for a video, which needs the width, and for a single line or button, which would look lost in
  // two.
  if (!image && (nodes.some(({ tag }) => tag === "video") || (!heading && nodes.length === 1))) {
    const isLine = nodes.every(({ tag }) => tag === "p");
    return (
      <section id={anchor} tabIndex={-1} className="shell my-16 max-w-240 sm:my-24 [&>h2]:text-center">
        {title}
        <div className={isLine ? "text-center" : ""}>{body}</div>
      </section>
    );
  }
  if (!image) {
    return (
      <section id={anchor} tabIndex={-1} className="shell my-16 gap-x-16 sm:my-24 lg:flex lg:justify-center">
        {title && <div className="min-w-0 flex-1">{title}</div>}
        <div className="w-full max-w-text">{body}</div>
      </section>
    );
  }
  return (
    <section
      id={anchor}
      tabIndex={-1}
      className="shell my-16 grid grid-cols-1 items-center gap-x-16 gap-y-8 sm:my-24 md:grid-cols-2"
    >
      <div>
        {title}
        {body}
      </div>
      <Photo
        photo={image}
        alt={imageAlt ?? ""}
        sizes="(min-width: 48rem) 34rem, calc(100vw - 2.5rem)"
        className="mx-auto rounded-2xl"
        style={{ width: getWidthForHeight(image, "32rem") }}
      />
    </section>
  );
}
