import { isValidElement, type ReactElement, type ReactNode } from "react";
import { INLINE_SCRIPT_META } from "../components/layout/inline-script";
import { hideOutsidePeriods, listBoundaries } from "../lib/time/period";
import type { PageRecord } from "./page-record";

/** The files of src/inline by name, bundled by src/node/webpack/page-scripts.ts. */
declare const INLINE_SCRIPTS: Record<string, string>;

export function inlineCode(name: string): string {
  const code = INLINE_SCRIPTS[name];
  if (!code) throw new Error(`There is no src/inline/${name}.ts.`);
  return code;
}

export function inlineScript(name: string, attributes: Record<string, string | undefined>): ReactElement {
  return <script key={name} {...attributes} dangerouslySetInnerHTML={{ __html: inlineCode(name) }} />;
}

type Request = ReactElement<Record<string, string | undefined>>;

/** Whether an element of the head is an <InlineScript>. */
export const asksForScript = (element: ReactNode): element is Request =>
  isValidElement<{ name?: string }>(element) && element.props.name === INLINE_SCRIPT_META;

export function requestedScripts(head: ReactNode[], place: "before-body" | "after-body"): ReactElement[] {
  return head
    .filter(asksForScript)
    .filter(({ props }) => props["data-place"] === place)
    .map(({ props }) => inlineScript(props.content ?? "", { "data-facts": props["data-facts"] }));
}

/** What every page runs before its first paint. */
export function firstPaintScripts({ layout, bodyHtml }: PageRecord): ReactNode[] {
  return [
    layout?.build.previewClock &&
      inlineScript("preview-clock", { "data-facts": JSON.stringify(layout.current.zone) }),
    inlineScript("first-paint", { "data-facts": JSON.stringify(listBoundaries(bodyHtml)) }),
  ];
}

/** Without script there is no visitor's clock, so the build's decides what <During> shows. */
export function clockOfBuild({ bodyHtml }: PageRecord): ReactNode {
  const rules = hideOutsidePeriods(listBoundaries(bodyHtml), Date.now(), { exceptEarly: true });
  return (
    rules && (
      <noscript key="clock">
        <style dangerouslySetInnerHTML={{ __html: rules }} />
      </noscript>
    )
  );
}
