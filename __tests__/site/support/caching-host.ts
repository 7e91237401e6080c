import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/**
 * Serves a site as GitHub Pages does, with all cached for ten minutes. `publish` stands in for a new build: it
 * replaces a text in every file, and gives the pages that held it a new version.
 */
export async function cachingHost(siteUrl: string) {
  const site = new URL(siteUrl);
  /** A test changes these: the link to the host, the built site behind it, addresses that get another one's answer,
   * and an address that gets none. */
  const state = {
    link: "up" as "up" | "down" | "hanging",
    origin: site.origin,
    moved: {} as Record<string, string>,
    failing: "",
  };
  const requests: string[] = [];
  let edit = (text: string) => text;
  const server = createServer(async (request, response) => {
    requests.push(request.url);
    if (request.url === state.failing) return void response.destroy();
    if (state.link === "down") response.destroy();
    if (state.link !== "up") return;
    const answer = await fetch(state.origin + (state.moved[request.url] ?? request.url));
    const type = answer.headers.get("content-type");
    const bytes = Buffer.from(await answer.arrayBuffer());
    response.writeHead(answer.status, { "Content-Type": type, "Cache-Control": "max-age=600" });
    response.end(/html|json/.test(type) ? edit(bytes.toString()) : bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: siteUrl.replace(site.port, String((server.address() as AddressInfo).port)),
    requests,
    state,
    publish(old: string, replacement: string) {
      edit = (text) =>
        text.includes(old) ? text.replaceAll(old, replacement).replace(' data-version="', "$&new") : text;
    },
    /** The link is back, and the requests that hung on it are lost. */
    restore() {
      state.link = "up";
      server.closeAllConnections();
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
