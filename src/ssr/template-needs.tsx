import { cloneElement, isValidElement, type ReactNode } from "react";
import { pack } from "../lib/packed-json";
import type { TemplateNeeds } from "../lib/template-needs";
import type { PageRecord } from "./page-record";

/** From src/node/template-needs.ts. */
declare const TEMPLATE_NEEDS: Record<string, TemplateNeeds>;

const needsOf = ({ page }: PageRecord): TemplateNeeds | undefined =>
  TEMPLATE_NEEDS[page?.componentChunkName ?? ""];

/** Swaps the site's style sheet for the page's part of it. A page with a class from outside its code keeps it whole. */
export function withOwnStyles(head: ReactNode[], record: PageRecord): ReactNode[] {
  const needs = needsOf(record);
  const classes = new Set(
    [...record.bodyHtml.matchAll(/ class="([^"]*)"/g)].flatMap(([, names = ""]) => names.split(" ")),
  );
  if (!needs || needs.absentClasses.some((name) => classes.has(name))) return head;
  return head.map((element) =>
    isValidElement<Record<string, unknown>>(element) && element.props["data-identity"] === "gatsby-global-css"
      ? cloneElement(element, { dangerouslySetInnerHTML: { __html: needs.css } })
      : element,
  );
}

/** A page's data as its text: packed, and without the words that its code never asks for. */
export function inlinedText(data: object, record: PageRecord): string {
  const words = record.layout?.locale.words ?? {};
  const parts = needsOf(record)?.wordKeys ?? [""];
  const ownWords = Object.entries(words).filter(([key]) => parts.some((part) => key.includes(part)));
  return JSON.stringify(data, (key, value: unknown) =>
    value === words ? Object.fromEntries(ownWords) : pack(key, value),
  );
}
