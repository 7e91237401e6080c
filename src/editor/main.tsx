import { createRoot } from "react-dom/client";
import { reasonOf } from "../content/wording";
import { type EditorSettings, SETTINGS_ELEMENT } from "../lib/editor";
import { parameter } from "./addresses";
import { openCollections } from "./collections/open";
import type { Editor } from "./editor";
import { Forms } from "./forms/forms";
import { ContentStore } from "./save/content-store";
import { loadScreen } from "./screens";
import { App } from "./shell/app";
import { forgetNotice, needsToken } from "./shell/notice";
import { SignIn } from "./shell/sign-in";
import { GitHubRepository } from "./storage/github";
import { GitHubApi } from "./storage/github-api";
import { localRepository } from "./storage/local";
import { savedToken } from "./storage/token";
import "./styles/index.css";

const settings = JSON.parse(document.getElementById(SETTINGS_ELEMENT)?.textContent ?? "") as EditorSettings;
const root = createRoot(document.getElementById("editor") as HTMLElement);

async function open(): Promise<Editor> {
  const api = settings.github && new GitHubApi(settings.github, savedToken);
  const repository = api ? new GitHubRepository(api, settings.folder) : localRepository;
  const store = new ContentStore(repository, settings);
  await store.refresh();
  const { collections, year, currentYear } = openCollections(store, Number(parameter("year")));
  return { settings, api, store, year, currentYear, forms: new Forms(store, collections) };
}

function start(): void {
  const { github } = settings;
  if (github && !savedToken()) return root.render(<SignIn github={github} onToken={start} />);
  root.render(
    <main className="own page narrow" role="status">
      Opening the content…
    </main>,
  );
  Promise.all([open(), loadScreen()]).then(
    ([editor, Page]) => root.render(<App editor={editor} Page={Page} />),
    (error: unknown) =>
      root.render(
        github && needsToken(error) ? (
          <SignIn github={github} reason={reasonOf(error)} onToken={start} />
        ) : (
          <main className="own page narrow">
            <h1>The content could not be opened</h1>
            <p role="alert">{reasonOf(error)}</p>
            {/* A browser asks for a script that has failed only in a new page. */}
            <button type="button" className="primary" onClick={() => location.reload()}>
              Try again
            </button>
          </main>
        ),
      ),
  );
}

// "Saved" must not stand above a form that has changed since, nor "Not saved" above another form.
addEventListener("input", () => forgetNotice("saved"), true);
addEventListener("hashchange", () => forgetNotice("refused"));
// Back may bring a page out of the browser's memory, with content from before a save or a token from before a sign-out.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
start();
