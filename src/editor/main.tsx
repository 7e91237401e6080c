import { createRoot } from "react-dom/client";
import { getErrorMessage } from "../content/wording";
import { type EditorSettings, SETTINGS_ELEMENT } from "../lib/editor";
import { Drafts } from "./drafts/drafts";
import type { EditorSession } from "./editor";
import { ContentStore } from "../changes/store";
import { App } from "./shell/app";
import { forgetNotice, needsToken } from "./shell/notice";
import { followLinks } from "./shell/router";
import { SignIn } from "./shell/sign-in";
import { GitHubRepository } from "../changes/github/repository";
import { GitHubApi } from "../changes/github/api";
import { localRepository } from "./storage/local";
import { savedToken } from "./storage/token";
import "./styles/index.css";

const settings = JSON.parse(document.getElementById(SETTINGS_ELEMENT)?.textContent ?? "") as EditorSettings;
const root = createRoot(document.getElementById("editor") as HTMLElement);

async function open(): Promise<EditorSession> {
  const api = settings.github && new GitHubApi(settings.github, savedToken);
  const repository = api ? new GitHubRepository(api, settings.folder) : localRepository;
  const store = new ContentStore(repository, settings.folder, {
    siteUrl: settings.siteUrl,
    staticFiles: new Map(settings.staticFiles),
  });
  const drafts = new Drafts(settings.site);
  await Promise.all([store.refresh(), drafts.load()]);
  return { settings, api, store, drafts };
}

function start(): void {
  const { github } = settings;
  if (!isSecureContext)
    return root.render(
      <main className="door">
        <h1>The editor needs https</h1>
        <p role="alert">
          Over plain http, others on the network could take your token.{" "}
          <a href={location.href.replace(/^http:/, "https:")}>Open this page with https</a>. If that fails,
          switch on “Enforce HTTPS” in the repository, under Settings, Pages.
        </p>
      </main>,
    );
  if (github && !savedToken()) return root.render(<SignIn github={github} onToken={start} />);
  root.render(
    <main className="door" role="status">
      Opening the content…
    </main>,
  );
  open().then(
    (session) => root.render(<App session={session} />),
    (error: unknown) =>
      root.render(
        github && needsToken(error) ? (
          <SignIn github={github} reason={getErrorMessage(error)} onToken={start} />
        ) : (
          <main className="door">
            <h1>The content could not be opened</h1>
            <p role="alert">{getErrorMessage(error)}</p>
            <button type="button" className="primary" onClick={() => location.reload()}>
              Try again
            </button>
          </main>
        ),
      ),
  );
}

// "Saved" must not stand above a form that has changed since.
addEventListener("input", () => forgetNotice("saved"), true);
followLinks();
// The back/forward cache may restore a page with outdated content or a token from before a sign-out, so it is
// reloaded.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
start();
