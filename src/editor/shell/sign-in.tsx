import { type FormEvent, type ReactElement, useState } from "react";
import type { GitHubSettings } from "../../lib/editor";
import { GitHubApi } from "../../changes/github/api";
import { isSharedOrigin, keepToken } from "../storage/token";
import { useTask } from "./use-task";

/** The address of GitHub's form for a new token, with as many fields filled in as it allows. */
function newTokenAddress({ repo }: GitHubSettings): string {
  const [owner = "", name] = repo.split("/");
  const form = {
    name: `Editor of ${name}`.slice(0, 40),
    target_name: owner,
    contents: "write",
    actions: "read",
  };
  return `https://github.com/settings/personal-access-tokens/new?${new URLSearchParams(form)}`;
}

interface Props {
  github: GitHubSettings;
  onToken(): void;
}

async function signIn(github: GitHubSettings, token: string): Promise<void> {
  if (!/^\w+$/.test(token))
    throw new Error('That is not a token. Copy it whole: it starts with "github_pat_".');
  const api = new GitHubApi(github, () => token);
  const { permissions } = await api.json<{ permissions?: { push: boolean } }>("");
  if (permissions?.push === false)
    throw new Error(`Your GitHub account may not change ${github.repo}. Ask its owner for write access.`);
  // Any token can read a public repository, so write access is tested by creating an empty blob, which changes
  // nothing.
  await api.call("/git/blobs", { method: "POST", body: { content: "" } });
  keepToken(token);
}

export function TokenForm({ github, onToken }: Props): ReactElement {
  const [token, setToken] = useState("");
  const task = useTask();

  function submit(event: FormEvent): void {
    event.preventDefault();
    task.run(() => signIn(github, token.trim()).then(onToken));
  }

  // The input has no `name`, so that submitting the form can never put the token into a URL.
  return (
    <form onSubmit={submit}>
      <div className="row end">
        <label className="field wide">
          GitHub token
          <input
            type="password"
            autoComplete="current-password"
            required
            value={token}
            onChange={({ target }) => setToken(target.value)}
          />
        </label>
        <button className="primary" disabled={task.isBusy}>
          Sign in
        </button>
      </div>
      {task.failure}
      <p>
        <a href={newTokenAddress(github)} target="_blank" rel="noreferrer">
          Make a token on GitHub
        </a>
      </p>
    </form>
  );
}

export function SignIn({ reason, ...props }: Props & { reason?: string }): ReactElement {
  const { repo } = props.github;
  return (
    <main className="door">
      <h1>Edit the site</h1>
      <p>
        Your changes are saved to <strong>{repo}</strong> on GitHub, which publishes them.
      </p>
      {reason && (
        <p role="alert" className="failure">
          {reason}
        </p>
      )}
      <TokenForm {...props} />
      <h2>Making a token</h2>
      <ol>
        <li>The link above fills in the name, the owner and the permissions.</li>
        <li>
          Let the token <strong>expire</strong> soon after the congress.
        </li>
        <li>
          Choose <strong>Only select repositories</strong>, and then {repo}.
        </li>
      </ol>
      <p className="quiet">
        You must own the repository or be a member of its organisation: an outside collaborator cannot use
        such a token.
      </p>
      {isSharedOrigin ? (
        <p className="callout">
          Every site at {location.host} shares this address, and a harmful page on one of them could reach
          this tab. So the token is never stored, and a reload asks for it again. Open the editor from a
          bookmark, not from such a page. A domain of your own ends this.
        </p>
      ) : (
        <p className="quiet">The token is sent only to GitHub, and is forgotten when you close this tab.</p>
      )}
    </main>
  );
}
