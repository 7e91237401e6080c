import { type FormEvent, type ReactElement, useState } from "react";
import type { GitHubSettings } from "../../lib/editor";
import { GitHubApi } from "../storage/github-api";
import { keepToken } from "../storage/token";
import { useTask } from "./use-task";

const NEW_TOKEN = "https://github.com/settings/personal-access-tokens/new";

interface Props {
  github: GitHubSettings;
  onToken(): void;
}

async function signIn(github: GitHubSettings, token: string): Promise<void> {
  if (!/^\w+$/.test(token))
    throw new Error('That is not a token. Copy it whole: it starts with "github_pat_".');
  const { permissions } = await new GitHubApi(github, () => token).json<{ permissions?: { push: boolean } }>(
    "",
  );
  if (permissions?.push === false)
    throw new Error(`Your GitHub account may not change ${github.repo}. Ask its owner for write access.`);
  keepToken(token);
}

export function TokenForm({ github, onToken }: Props): ReactElement {
  const [token, setToken] = useState("");
  const task = useTask();

  function submit(event: FormEvent): void {
    event.preventDefault();
    task.run(() => signIn(github, token.trim()).then(onToken));
  }

  // The field has no name, so no submission could put it into an address.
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
        <a href={NEW_TOKEN} target="_blank" rel="noreferrer">
          Make a token on GitHub
        </a>
      </p>
    </form>
  );
}

export function SignIn({ reason, ...props }: Props & { reason?: string }): ReactElement {
  const { repo } = props.github;
  return (
    <main className="own page narrow">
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
        <li>
          Give it any name, and let it <strong>expire</strong> soon after the congress.
        </li>
        <li>
          Set <strong>Resource owner</strong> to {repo.split("/")[0]}.
        </li>
        <li>
          Choose <strong>Only select repositories</strong>, and then {repo}.
        </li>
        <li>
          Add two permissions: <strong>Contents</strong> (read and write) and <strong>Actions</strong>{" "}
          (read-only).
        </li>
      </ol>
      <p className="quiet">The token is sent only to GitHub, and is forgotten when you close this tab.</p>
    </main>
  );
}
