import { type ReactElement, useEffect, useId, useState } from "react";
import type { Repository } from "../../../changes/repository";
import { joinPage, splitPage } from "../../../content/markdown-pages/page-text";
import { findFormerPage } from "../../../import/translations/former-page";
import { findChangedLines } from "../../../import/translations/likeness";
import type { Translatable } from "../../../import/translations/translatable";
import type { Direction } from "../../../import/translations/sheet";
import { Comparison, MarkedText } from "../../shell/questions";

interface Props {
  repository: Repository;
  item: Translatable;
  direction: Direction;
  /** The translation as it is typed. */
  value: string;
  /** Why it cannot be saved, such as "leaves out {date}". */
  fault?: string;
  onChange(value: string): void;
  onFocus(): void;
}

/** Reads back what `joinPage` has written, to the last space, so that nothing vanishes under the cursor. */
function splitTyped(typed: string): { title: string; text: string } {
  const [, title = "", text = typed] = /^# (.*)(?:\n\n?|$)([^]*)/.exec(typed) ?? [];
  return { title, text };
}

/** What a changed page said when it was translated. The page can be translated without it, so a failure is passed over. */
function useFormerPage(repository: Repository, { file, former }: Translatable): string | undefined {
  const [found, setFound] = useState<{ hash: string; text?: string }>();
  const hash = former?.hash;
  useEffect(() => {
    if (hash)
      findFormerPage(repository, file, hash).then(
        (text) => setFound({ hash, text }),
        () => undefined,
      );
  }, [repository, file, hash]);
  return found?.hash === hash ? found?.text : undefined;
}

/** One text or page, with its translation beside it. */
export function TranslationRow({
  repository,
  item,
  direction,
  value,
  fault,
  onChange,
  onFocus,
}: Props): ReactElement {
  const id = useId();
  const { original, former, where, path, phrase, translation } = item;
  const isUnsaved = value !== translation;
  const replaced = isUnsaved && (path ? translation : findChangedLines(translation, value)[0]);
  const formerPage = useFormerPage(repository, item);
  const page = path ? undefined : splitTyped(value);
  const source = path ? { text: original } : splitPage(original);
  const box = { lang: direction.language, dir: "auto" };
  function changePage(change: { title?: string; text?: string }): void {
    const wanted = { ...page, ...change };
    onChange(wanted.title || wanted.text ? joinPage(wanted) : "");
  }
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It only hears that the focus is in it.
    <li className={`translation ${page ? "whole-page" : ""}`} onFocus={onFocus}>
      <div className="where">
        <p id={`${id}-where`}>
          <span dir="auto">{where}</span>
          {isUnsaved ? <em className="tag">Unsaved</em> : former && <em className="tag">Changed since</em>}
        </p>
        {/* It keeps its room once something is typed, so that the list does not jump. */}
        <button
          type="button"
          className="plain"
          disabled={value !== ""}
          onClick={() => onChange(former?.translation ?? original)}
        >
          {former ? "Use the earlier translation" : "Copy the original"}
        </button>
      </div>
      {formerPage && (
        <div className="changes">
          <Comparison headings={["It was", "It is now"]} texts={findChangedLines(formerPage, original)} />
        </div>
      )}
      <div className="original" id={id} lang={direction.main}>
        {source.title && <strong dir="auto">{source.title}</strong>}
        <MarkedText text={source.text} other={former?.original ?? source.text} />
      </div>
      <div className="typed">
        {page && (
          <input
            {...box}
            aria-label={`Title: ${source.title}`}
            placeholder="Title"
            value={page.title}
            onChange={({ target }) => changePage({ title: target.value })}
            // Enter in a box of one line would save the form.
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
        )}
        <textarea
          {...box}
          {...(page ? { "aria-label": `Text: ${source.title}` } : { "aria-labelledby": id })}
          aria-describedby={`${id}-where ${id}-hint`}
          aria-invalid={fault ? true : undefined}
          placeholder={page ? "Text" : item.isOptional ? "May stay as it is" : undefined}
          rows={page ? 8 : Math.min(Math.ceil(original.length / 40), 8)}
          value={page?.text ?? value}
          onChange={({ target }) => (page ? changePage({ text: target.value }) : onChange(target.value))}
        />
      </div>
      {(phrase?.hint || fault) && (
        <p className="earlier" id={`${id}-hint`}>
          {phrase?.hint} {fault && <strong className="remark error">Your translation {fault}.</strong>}
        </p>
      )}
      {isUnsaved && translation && (
        <div className="earlier">
          <span>
            {replaced && (
              <>
                It replaces{" "}
                <q dir="auto" lang={direction.language}>
                  {replaced}
                </q>
                .
              </>
            )}
          </span>
          <button type="button" className="plain" onClick={() => onChange(translation)}>
            Keep the saved one
          </button>
        </div>
      )}
      {former?.original && (
        <p className="earlier">
          It was <q dir="auto">{former.original}</q>, translated as{" "}
          <q dir="auto" lang={direction.language}>
            {former.translation}
          </q>
          .
        </p>
      )}
    </li>
  );
}
