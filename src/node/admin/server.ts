import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { Readable } from "node:stream";
import { getErrorMessage } from "../../content/wording";
import { SECURITY } from "../../host/headers";
import type { SiteServer } from "../../host/server";
import { LOCAL_HEADER } from "../../lib/editor";
import { localApi } from "./local-api";
import { editorPageFiles } from "./page";
import { editorSettings } from "./settings";

export interface EditorServerOptions {
  /** The content folder. */
  dir: string;
  /** 0, the default, picks a free one. */
  port?: number;
  hidesPreview?: boolean;
}

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".woff2": "font/woff2",
};

/** A name that an outside page has pointed at this computer would make that page's origin ours, so only these count. */
const isOwnHost = (host = ""): boolean => /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host);

const isFromEditor = ({ headers }: IncomingMessage): boolean =>
  LOCAL_HEADER in headers && (headers.origin ?? `http://${headers.host}`) === `http://${headers.host}`;

/** Serves the editor on the content folder, to this computer only and to no page but the editor's own. */
export async function serveEditor({ dir, port = 0, hidesPreview }: EditorServerOptions): Promise<SiteServer> {
  const files = await editorPageFiles({ ...editorSettings(dir), hidesPreview });
  const api = localApi(dir);

  async function answer(incoming: IncomingMessage): Promise<Response> {
    const { method = "", headers, url = "" } = incoming;
    if (!isOwnHost(headers.host)) return new Response("Open the editor at localhost.", { status: 403 });
    const address = new URL(url, `http://${headers.host}`);
    const handle = api[`${method} ${address.pathname}`];
    if (handle && !isFromEditor(incoming))
      return new Response("Only the editor may ask for this.", { status: 403 });
    if (handle) {
      const body = method === "POST" ? Readable.toWeb(incoming) : undefined;
      const init = {
        method,
        body,
        duplex: "half",
        headers: { "Content-Type": headers["content-type"] ?? "" },
      };
      return handle(new Request(address, init as RequestInit));
    }
    const name = address.pathname.slice(1) || "index.html";
    const file = method === "GET" ? files.get(name) : undefined;
    if (file === undefined) return new Response("Not found.", { status: 404 });
    const type = TYPES[path.extname(name)] ?? "text/plain; charset=utf-8";
    // The name of each script, style sheet and font holds a hash.
    const caching = /\.(html|txt)$/.test(name) ? "no-store" : "max-age=31536000, immutable";
    return new Response(file as BodyInit, { headers: { "Content-Type": type, "Cache-Control": caching } });
  }

  const server = createServer(async (incoming, outgoing) => {
    const response = await answer(incoming).catch(
      (error: unknown) => new Response(getErrorMessage(error), { status: 500 }),
    );
    outgoing.writeHead(response.status, {
      ...SECURITY,
      "cache-control": "no-store",
      ...Object.fromEntries(response.headers),
    });
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
