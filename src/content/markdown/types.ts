import type MarkdownIt from "markdown-it";

export type Token = ReturnType<MarkdownIt["parse"]>[number];

/** Which Markdown is allowed: "text" is for a field of a JSON file, and "page" for a .md file. */
export type Mode = "text" | "page";

/** A link or an image as the editor wrote it, allowed or not. */
export interface Reference {
  /** "spaced" is a link or image with a space in its target, which Markdown shows as plain text. */
  type: "link" | "image" | "spaced";
  target: string;
  /** The first line of its paragraph, from 0. */
  line: number;
  /** Set in HTML and in front matter. Earlier releases ignored those links and images, so a fault there is only a warning. */
  isTolerated?: boolean;
}

/** Something in a page that will not show as its writer meant. */
export interface Notice {
  type: "html" | "attributes" | "remote-picture" | "template" | "open-comment" | "draft";
  /** As it was typed. */
  text: string;
  /** The line of the page, counted from 0. */
  line: number;
}
