import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Content } from "../../content/content";
import type { Theme } from "../../content/model";
import { LOOKS } from "../../content/new-congress/starter";
import type { Editor } from "../editor";
import { Frame } from "./frame";
import { type Shown, usePage, useShownContent } from "./use-page";
import type { Trial } from "./use-trial";

const PAUSE = 600;

const applyLook = (content: Content, look: Theme): Content => ({
  ...content,
  site: { ...content.site, theme: { ...content.site.theme, ...look } },
  editions: content.editions.map((edition) => {
    const { theme } = edition.event;
    return theme ? { ...edition, event: { ...edition.event, theme: { ...theme, ...look } } } : edition;
  }),
});

function Thumbnail({ editor, shown, look }: { editor: Editor; shown: Shown; look: Theme }): ReactElement {
  const [now] = useState(Date.now);
  const content = useMemo(() => shown.content && applyLook(shown.content, look), [shown.content, look]);
  const { html } = usePage(editor, { ...shown, content }, "/", now);
  return (
    <span className="thumbnail" aria-hidden="true" {...{ inert: "" }}>
      {html && <Frame html={html} path="/" width={1200} onLink={() => true} onPick={() => undefined} />}
    </span>
  );
}

interface Props {
  editor: Editor;
  trial: Trial | undefined;
  /** The theme as the form has it. The look that agrees with it is marked. */
  theme: Theme | undefined;
  onChoose(look: Theme): void;
}

/** Offers the ready-made looks, each as a small picture of this site's own home page. */
export default function LookPicker({ editor, trial, theme, onChoose }: Props): ReactElement {
  // Six pages take a while to draw, so they wait until the typing has paused.
  const [settled, setSettled] = useState(trial);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(trial), PAUSE);
    return () => clearTimeout(timer);
  }, [trial]);
  const shown = useShownContent(editor, settled);
  return (
    <fieldset className="looks">
      <legend>Start from a look</legend>
      {Object.entries(LOOKS).map(([name, look]) => (
        <label key={name}>
          <Thumbnail editor={editor} shown={shown} look={look} />
          <input
            type="radio"
            name="look"
            checked={Object.entries(look).every(([key, value]) => theme?.[key as keyof Theme] === value)}
            onChange={() => onChoose(look)}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}
