import {
  type ReactElement,
  type ReactNode,
  useCallback,
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
} from "react";
import { getLanguageLabel, readLanguages } from "../../../changes/languages";
import type { Ask } from "../../../changes/questions";
import type { ContentStore } from "../../../changes/store";
import { identify } from "../../../content/read/json-file";
import type { SiteMap } from "../../../content/site-map";
import { isSameLanguage } from "../../../content/translations/files";
import { count, quote } from "../../../content/wording";
import { describeTranslations, planTranslations } from "../../../import/translations/edits";
import { isToDo, listTranslatables } from "../../../import/translations/list";
import type { Translatable } from "../../../import/translations/translatable";
import type { Direction, ReturnedRow } from "../../../import/translations/sheet";
import { listAddress, pageAddress } from "../../addresses";
import { getWordsName } from "../../collections/words";
import { useDraft } from "../../drafts/use-draft";
import { type Editor, openEdition } from "../../editor";
import { findPreviewPath } from "../../preview/page-of";
import { useTrial } from "../../preview/use-trial";
import { ProblemLinks } from "../../problems/problem-links";
import { createMatcher } from "../../search";
import { SaveError, saveAndTell, showFailure, showNotice } from "../../shell/notice";
import { Page, type ScreenProps } from "../../shell/page";
import { go } from "../../shell/router";
import { useTask } from "../../shell/use-task";
import { Workbench } from "../../shell/workbench";
import { Languages } from "./languages";
import { TranslationRow } from "./row";
import { SheetTools } from "./sheet";
import { Stranded } from "./stranded";
import { findFault, getTyped, listChanges, type Work } from "./work";

const NO_WORK: Work = {};
const AT_A_TIME = 30;
const VIEWS = { "": "To translate", unsaved: "Unsaved", all: "All texts" };

/** The page that a key such as "fees.title" is named after, or else the home page. */
function findPhrasePath(key: string, map: SiteMap): string {
  const named = `/${key.split(".")[0]}/`;
  return map.routes.some(({ path }) => path === named) ? named : "/";
}

/** The page that shows a text, in the main language. */
function findItemPath(editor: Editor, { file, path, phrase }: Translatable, map: SiteMap): string {
  if (phrase) return findPhrasePath(phrase.key, map);
  if (!path) return map.routes.find(({ context }) => context?.file === file)?.path ?? "/";
  const { kind = "site", year = editor.year } = identify(file) ?? {};
  const edition = year === editor.year ? editor : openEdition(editor.store, year);
  const collection = edition.getCollection(kind);
  return findPreviewPath(edition, collection, collection.entries()[Number(path[0]) || 0] ?? {}, map);
}

interface ListProps extends ScreenProps {
  direction: Direction;
  items: readonly Translatable[];
  tabs: ReactNode;
}

function TranslationList({ editor, place: { query }, direction, items, tabs }: ListProps): ReactElement {
  const { store, year, drafts } = editor;
  const { language } = direction;
  const name = getLanguageLabel(language);
  const { show = "", part = "", find = "" } = query;
  const draft = useDraft(drafts, {
    key: `translations ${language}`,
    address: pageAddress("translations", year, { language, show: "unsaved" }),
    initial: NO_WORK,
    getLabel: () => `Translations in ${name}`,
    isChanged: (work) => listChanges(work).length > 0,
  });
  const { work } = draft;
  const task = useTask();
  const [shown, setShown] = useState(AT_A_TIME);
  const [focused, setFocused] = useState<Translatable>();
  // A phrase is faulty for as long as it is half typed. Its row says so, and the preview goes on without it.
  const plan = useCallback(
    (ask: Ask) => {
      const faulty = new Set(items.flatMap((item) => (item.phrase && findFault(work, item) ? item.key : [])));
      const sound = Object.entries(work).filter(([key]) => !faulty.has(key));
      return planTranslations(store, language, Object.fromEntries(sound), ask);
    },
    [store, language, items, work],
  );
  const trial = useTrial(store, plan);

  const words = useDeferredValue(find);
  const found = useMemo(() => {
    const matches = createMatcher(words);
    return items.filter(
      (item) =>
        (!part || item.part === part) && matches(`${item.where} ${item.original} ${item.translation}`),
    );
  }, [items, part, words]);
  // A row stays in its view until it is saved, so that none vanishes while someone is typing in it.
  const listed = found.filter(
    (item) => show === "all" || getTyped(work, item) || (show !== "unsaved" && isToDo(item)),
  );
  const parts = useMemo(() => [...new Set(items.map((item) => item.part))], [items]);
  const keys = useMemo(() => new Set(items.map(({ key }) => key)), [items]);
  const stranded = listChanges(work).filter(([key]) => !keys.has(key));
  const previewed = focused ?? listed[0];

  function filter(change: Record<string, string>): void {
    setShown(AT_A_TIME);
    setFocused(undefined);
    go(pageAddress("translations", year, { language, show, part, find, ...change }), "replaceState");
  }

  function type(rows: readonly Omit<ReturnedRow, "where">[]): void {
    draft.update((now) => {
      const typed = rows.map(({ item, translation: wanted }) => {
        const base = getTyped(now, item)?.base ?? item.translation;
        return [item.key, { base, wanted, original: item.original }] as const;
      });
      return { ...now, ...Object.fromEntries(typed) };
    });
  }

  /** Fills boxes that may be far down the list, and shows them to be read. */
  function take(rows: Parameters<typeof type>[0]): void {
    type(rows);
    if (rows.length > 0) filter({ show: "unsaved", part: "", find: "" });
  }

  async function save(): Promise<void> {
    const amount = listChanges(work).length - stranded.length;
    if (amount === 0) return showNotice({ tone: "saved", heading: "Nothing has changed yet.", problems: [] });
    for (const item of items) {
      const fault = findFault(work, item);
      const name = item.phrase ? item.original : item.where;
      if (fault) return showFailure(new SaveError(`The translation of ${quote(name)} ${fault}.`));
    }
    await saveAndTell(store, { message: describeTranslations(language, amount), plan });
    // What was typed for an original that has changed meanwhile was not saved, so it stays.
    const present = new Set((await listTranslatables(store, language)).map(({ key }) => key));
    const isSaved = ([key, typed]: [string, Work[string]]): boolean =>
      present.has(key) && typed === work[key];
    draft.update((now) => Object.fromEntries(listChanges(now).filter((entry) => !isSaved(entry))));
    if (Object.keys(draft.current()).length === 0) draft.discard();
    if (show === "unsaved" && location.search.includes("show=unsaved")) filter({ show: "" });
  }

  const left = items.filter(isToDo).length;
  const problems = trial?.problems ?? [];
  return (
    <Workbench
      editor={editor}
      title="Translations"
      draft={draft}
      trial={trial}
      language={language}
      findPath={(map) => (previewed ? findItemPath(editor, previewed, map) : "/")}
      subject={previewed?.original}
      isBusy={task.isBusy}
      onSave={() => task.run(save)}
    >
      {tabs}
      <p className="lead">
        {left > 0
          ? `${count(left, "text is", "texts are")} left to translate into ${name}.`
          : `All is translated into ${name}.`}{" "}
        Every button and message can be reworded under{" "}
        <a href={listAddress(year, getWordsName(language))}>Site's words in {name}</a>.
      </p>
      {/* These are no part of the form, and Enter in them must not save it. */}
      <div className="translation-tools">
        <div className="row">
          <select
            form="none"
            aria-label="Show"
            value={show}
            onChange={({ target }) => filter({ show: target.value })}
          >
            {Object.entries(VIEWS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
          <select
            form="none"
            aria-label="Part of the site"
            value={part}
            onChange={({ target }) => filter({ part: target.value })}
          >
            <option value="">Everywhere</option>
            {parts.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
          <input
            form="none"
            type="search"
            className="wide"
            aria-label="Find a text"
            placeholder="Find a text"
            value={find}
            onChange={({ target }) => filter({ find: target.value })}
          />
        </div>
        <SheetTools
          direction={direction}
          items={items}
          listed={listed}
          getUnsaved={(item) => getTyped(work, item)?.wanted}
          onReturn={(rows, strays) => {
            take(rows);
            for (const { original, translation: wanted } of strays)
              draft.update((now) => ({ ...now, [original]: { base: "", wanted, original } }));
          }}
        />
      </div>
      {stranded.length > 0 && (
        <Stranded
          stranded={stranded.slice(0, shown)}
          items={items}
          isTypedIn={(item) => Boolean(getTyped(work, item)?.wanted)}
          onUse={(item, translation) => take([{ item, translation }])}
          onDrop={(key) => draft.update(({ [key]: _, ...rest }) => rest)}
        />
      )}
      {problems.length > 0 && (
        <section className="callout" aria-label="Problems">
          <ProblemLinks problems={problems} />
        </section>
      )}
      {listed.length === 0 && <p className="empty">There is nothing to show here.</p>}
      <ul className="translations">
        {listed.slice(0, shown).map((item) => {
          const value = getTyped(work, item)?.wanted ?? item.translation;
          return (
            <TranslationRow
              key={item.key}
              repository={store.repository}
              item={item}
              direction={direction}
              value={value}
              fault={item.phrase && findFault(work, item)}
              onChange={(translation) => type([{ item, translation }])}
              onFocus={() => setFocused(item)}
            />
          );
        })}
      </ul>
      {listed.length > shown && (
        <button type="button" onClick={() => setShown(shown + AT_A_TIME)}>
          Show more ({(listed.length - shown).toLocaleString("en")} left)
        </button>
      )}
      {task.failure}
    </Workbench>
  );
}

/** The list as the content has it now. It is "faulty" while the content has an error. */
function useTranslatables(
  store: ContentStore,
  language: string,
): readonly Translatable[] | "faulty" | undefined {
  const [items, setItems] = useState<readonly Translatable[] | "faulty">();
  const { snapshot } = store;
  useEffect(() => {
    let isStale = false;
    void listTranslatables(store, language)
      .catch(() => "faulty" as const)
      .then((found) => isStale || setItems(found));
    return () => void (isStale = true);
  }, [store, snapshot, language]);
  return items;
}

function LanguagePage(props: Omit<ListProps, "items">): ReactElement {
  const { editor, direction, tabs } = props;
  const items = useTranslatables(editor.store, direction.language);
  if (typeof items === "object") return <TranslationList {...props} items={items} />;
  return (
    <Page title="Translations">
      {tabs}
      {items ? (
        <p>
          The texts cannot be listed until the mistakes in the{" "}
          <a href={pageAddress("checklist", editor.year)}>Checklist</a> are fixed. Your unsaved work is kept.
        </p>
      ) : (
        <p role="status">Looking…</p>
      )}
    </Page>
  );
}

/** A tab for each of the site's other languages, and one on which they are added and removed. */
export function TranslationsPage({ editor, place }: ScreenProps): ReactElement {
  const { store, year } = editor;
  const { main, others } = readLanguages(store.folder());
  const wanted = place.query.language ?? (place.query.of ? "" : others[0]);
  const language = others.find((code) => isSameLanguage(code, wanted ?? ""));
  const tabs = others.length > 0 && (
    <nav className="tabs" aria-label="Language">
      {others.map((code) => (
        <a
          key={code}
          href={pageAddress("translations", year, { language: code })}
          aria-current={code === language ? "page" : undefined}
        >
          {getLanguageLabel(code)}
        </a>
      ))}
      <a
        href={pageAddress("translations", year, { of: "languages" })}
        aria-current={language ? undefined : "page"}
      >
        Add or remove
      </a>
    </nav>
  );
  if (language)
    return (
      <LanguagePage key={language} editor={editor} place={place} direction={{ main, language }} tabs={tabs} />
    );
  return (
    <Page title="Translations">
      {tabs}
      <Languages editor={editor} />
    </Page>
  );
}
