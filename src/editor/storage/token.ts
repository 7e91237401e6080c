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

/** An empty token signs out. */
export function keepToken(text: string): void {
  token = text;
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    // The editor is asked for it again on the next page.
  }
}
