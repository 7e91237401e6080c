import {
  type ComponentType,
  lazy,
  type ReactElement,
  Suspense,
  useEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { type PageName, parseAddress } from "../addresses";
import { readLanguages } from "../../changes/languages";
import type { ContentStore } from "../../changes/store";
import { loadShippedWords, type ShippedWords } from "../collections/words";
import { openEdition, type EditorSession } from "../editor";
import { Bar } from "./bar";
import { Failure } from "./failure";
import { Menu } from "./menu";
import { NoticePanel } from "./notice-panel";
import { Questions } from "./questions";
import { go, useAddress, useLeaveGuard } from "./router";
import type { ScreenProps } from "./page";
import { ChecklistPage } from "../screens/checklist";
import { HistoryPage } from "../screens/history";
import { HomePage } from "../screens/home";

/** The Overview shows parts of History and the Checklist. Every other page loads its code when it is opened. */
const SCREENS: Record<PageName, ComponentType<ScreenProps>> = {
  home: HomePage,
  history: HistoryPage,
  checklist: ChecklistPage,
  forms: lazy(async () => ({ default: (await import("../screens/forms")).FormsPage })),
  look: lazy(async () => ({ default: (await import("../screens/look")).LookPage })),
  text: lazy(async () => ({ default: (await import("../screens/text")).TextPage })),
  photos: lazy(async () => ({ default: (await import("../screens/photos")).PhotosPage })),
  files: lazy(async () => ({ default: (await import("../screens/files")).FilesPage })),
  start: lazy(async () => ({ default: (await import("../screens/start")).StartPage })),
  board: lazy(async () => ({ default: (await import("../screens/board")).BoardPage })),
  import: lazy(async () => ({ default: (await import("../screens/import")).ImportPage })),
  move: lazy(async () => ({ default: (await import("../screens/move-site")).MoveSitePage })),
  translations: lazy(async () => ({ default: (await import("../screens/translations")).TranslationsPage })),
  editions: lazy(async () => ({ default: (await import("../screens/editions")).EditionsPage })),
};

const REFRESH_INTERVAL = 15_000;

/** Until they arrive, or if they cannot be fetched, the list of words shows the English ones. */
function useShippedWords(store: ContentStore): ShippedWords | undefined {
  const [shipped, setShipped] = useState<ShippedWords>();
  const { main, others } = readLanguages(store.folder());
  const codes = [main, ...others].join();
  useEffect(() => {
    if (codes !== "en") loadShippedWords(codes.split(",")).then(setShipped, () => undefined);
  }, [codes]);
  return shipped;
}

export function App({ session }: { session: EditorSession }): ReactElement {
  const { store, drafts, settings } = session;
  const address = useAddress();
  const place = useMemo(() => parseAddress(address), [address]);
  const snapshot = useSyncExternalStore(store.changed.subscribe, () => store.snapshot);
  const wanted = Number(place.query.year);
  const shipped = useShippedWords(store);
  const editor = useMemo(
    () => snapshot && { ...session, ...openEdition(store, wanted, shipped) },
    [session, store, snapshot, wanted, shipped],
  );
  const [menuOpenAt, setMenuOpenAt] = useState<string>();
  const main = useRef<HTMLElement>(null);
  useLeaveGuard(() => drafts.isAtRisk);

  // The address always names the edition, so that a reload or a bookmark cannot land in another.
  useEffect(() => {
    const named = new URL(location.href);
    named.searchParams.set("year", String(editor.year));
    if (wanted !== editor.year) go(named.href, "replaceState");
  }, [wanted, editor.year]);

  // Others may save at any time. If the content cannot be fetched now, the next save says why.
  useEffect(() => {
    const look = (): void => void (document.hidden || store.refresh().catch(() => undefined));
    document.addEventListener("visibilitychange", look);
    const timer = setInterval(look, REFRESH_INTERVAL);
    return () => {
      document.removeEventListener("visibilitychange", look);
      clearInterval(timer);
    };
  }, [store]);

  const { page, collection, item, isNew, query, search } = place;
  const key = JSON.stringify([
    editor.year,
    page,
    collection,
    item,
    isNew,
    query.file,
    query.draft,
    query.of,
    search === undefined,
  ]);
  const isSearch = search !== undefined;
  useEffect(() => {
    if (!isSearch && !main.current?.contains(document.activeElement)) main.current?.focus();
  }, [key, isSearch]);

  const Screen = SCREENS[page];
  const isMenuOpen = menuOpenAt === address;
  return (
    <>
      <Bar
        editor={editor}
        place={place}
        isMenuOpen={isMenuOpen}
        onMenu={() => setMenuOpenAt(isMenuOpen ? undefined : address)}
      />
      <div className={`panes ${isMenuOpen ? "with-menu" : ""}`}>
        <Menu editor={editor} place={place} onChosen={() => setMenuOpenAt(undefined)} />
        <main ref={main} tabIndex={-1}>
          <NoticePanel store={store} github={settings.github} />
          <Failure key={key} title="This page could not be shown">
            <Suspense
              fallback={
                <p className="page" role="status">
                  Opening…
                </p>
              }
            >
              <Screen editor={editor} place={place} />
            </Suspense>
          </Failure>
        </main>
      </div>
      <Questions />
    </>
  );
}
