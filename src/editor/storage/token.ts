const KEY = `editor-token ${location.pathname}`;

/** All of an owner's sites on github.io are one origin, so any of their pages could read a token in storage. */
export const isSharedOrigin = location.hostname.endsWith(".github.io");

// The token is kept in sessionStorage. On a shared origin, or if storage is blocked, it is kept only in memory.
let token: string | undefined;

export function savedToken(): string {
  try {
    return (token ??= sessionStorage.getItem(KEY) ?? "");
  } catch {
    return "";
  }
}

export function keepToken(text: string): void {
  token = text;
  try {
    sessionStorage.setItem(KEY, isSharedOrigin ? "" : text);
  } catch {
    // The editor is asked for it again after a reload.
  }
}

export function signOut(): void {
  keepToken("");
  location.reload();
}
