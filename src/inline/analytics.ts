// Adds the congress's statistics script after the first screen is painted, so that it never slows a visit.
import { waitForFirstScreen } from "./parts/first-screen";
import { readScriptFacts } from "./parts/page";

const { script: src, data } = readScriptFacts<{ script: string; data: Record<string, string> | null }>();

void waitForFirstScreen().then(() => {
  const script = Object.assign(document.createElement("script"), { src });
  for (const [name, value] of Object.entries(data ?? {}))
    script.setAttribute(`data-${name.replace(/^data-/, "")}`, value);
  document.head.append(script);
});
