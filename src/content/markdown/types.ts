import type MarkdownIt from "markdown-it";

export type Token = ReturnType<MarkdownIt["parse"]>[number];

/** "text" is a text in a JSON file, "page" a .md file. */
export type Mode = "text" | "page";

/** A link or an image as the editor wrote it, allowed or not. */
export interface Reference {
  /** "spaced" was meant as one of them, but Markdown ends a target at a space and shows it all as text. */
  type: "link" | "image" | "spaced";
  target: string;
  /** The first line of its paragraph, from 0. */
  line: number;
}

/** Something in a page that will not show as its writer meant. */
export interface Notice {
  type: "html" | "attributes" | "template" | "open-comment" | "draft";
  /** As it was typed. */
  text: string;
  /** From 0. */
  line: number;
}
