import { readFile } from "node:fs/promises";
import { type IncomingMessage, STATUS_CODES, type ServerResponse } from "node:http";
import path from "node:path";
import send from "send";
import { buildHeaders, REVALIDATED, SECURITY } from "./headers";
import { route } from "./route";

/** An answer that is no file of the site. It is never cached for long, even under /static/. */
export function respondPlainly(
  response: ServerResponse,
  status: number,
  headers: Record<string, string> = {},
): void {
  response.writeHead(status, {
    ...SECURITY,
    ...REVALIDATED,
    "Content-Type": "text/plain; charset=utf-8",
    ...headers,
  });
  response.end(STATUS_CODES[status]);
}

async function respondNotFound(response: ServerResponse, root: string): Promise<void> {
  const page = await readFile(path.join(root, "404.html")).catch(() => undefined);
  if (!page) return respondPlainly(response, 404);
  response.writeHead(404, { ...SECURITY, ...REVALIDATED, "Content-Type": "text/html; charset=utf-8" });
  response.end(page);
}

export async function respond(
  request: IncomingMessage,
  response: ServerResponse,
  site: { root: string; pathPrefix: string },
): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return respondPlainly(response, 405, { Allow: "GET, HEAD" });
  }
  const found = await route(site.root, site.pathPrefix, request.url ?? "");
  switch (found.kind) {
    case "missing":
      return respondNotFound(response, site.root);
    case "redirect":
      // Browsers remember a 301 for the port, whichever site is served on it next.
      return respondPlainly(response, 302, { Location: found.location });
    case "file": {
      for (const [name, value] of Object.entries(buildHeaders(found.sitePath)))
        response.setHeader(name, value);
      const file = `/${found.names.map(encodeURIComponent).join("/")}`;
      send(request, file, { root: site.root, dotfiles: "allow", cacheControl: false }).pipe(response);
    }
  }
}
