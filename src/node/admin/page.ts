import { type EditorSettings, SETTINGS_ELEMENT } from "../../lib/editor";
import { cachedBundle } from "./cached-bundle";

/** The browser itself refuses any request but to our own files and GitHub's API. The preview has inline styles. */
function policyOf({ github }: EditorSettings): string {
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self' blob: data:",
    "img-src 'self' blob: data:",
    `connect-src 'self' ${github ? new URL(github.api).origin : ""}`.trim(),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Every file of the editor, by its path inside the editor's folder. */
export async function editorPageFiles(settings: EditorSettings): Promise<Map<string, Uint8Array | string>> {
  const { files, script, styles } = await cachedBundle();
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyOf(settings)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta name="referrer" content="no-referrer">
<title>Site editor</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${styles}">
<script type="application/json" id="${SETTINGS_ELEMENT}">${JSON.stringify(settings).replaceAll("<", "\\u003c")}</script>
<script type="module" src="${script}"></script>
</head>
<body>
<div id="editor"></div>
<noscript>The editor needs JavaScript.</noscript>
</body>
</html>
`;
  return new Map<string, Uint8Array | string>([...files, ["index.html", html]]);
}
