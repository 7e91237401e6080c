// Handles the button that copies a paper's BibTeX. The paper's page has no React.
import { readScriptFacts } from "./parts/page";

const { copied, notCopied } = readScriptFacts<{ copied: string; notCopied: string }>();

const button = document.querySelector<HTMLElement>("[data-copies]");
button?.addEventListener("click", async () => {
  const text = document.getElementById(button.dataset.copies ?? "") as HTMLElement;
  try {
    await navigator.clipboard.writeText(text.innerText);
    button.nextElementSibling?.replaceChildren(copied);
  } catch {
    getSelection()?.selectAllChildren(text);
    button.nextElementSibling?.replaceChildren(notCopied);
  }
});
