// The token lives as long as the tab. Where a browser refuses storage, it lives as long as the page.

const KEY = `editor-token ${location.pathname}`;

let token: string | undefined;

export function savedToken(): string {
  try {
    return (token ??= sessionStorage.getItem(KEY) ?? "");
  } catch {
    return "";
  }
}

function store(text: string): void {
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    // The editor is asked for it again on the next page.
  }
}

export function keepToken(text: string): void {
  token = text;
  store(text);
}

/** This page keeps its copy, so an editor who then chooses to stay with an unsaved form can still save it. */
export function signOut(): void {
  store("");
  location.reload();
}
