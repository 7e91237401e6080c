import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import path from "node:path";
import compression from "compression";
import { readFile } from "node:fs/promises";
import send from "send";
import { buildHeaders, REVALIDATED, SECURITY } from "./headers";
import { resolveRequest } from "./route";

export const DEFAULT_PORT = 9000;

/** Parses the `PORT` setting. Throws a message for the user if it is not a valid port. */
export function parsePort(setting: string | undefined): number {
  const text = setting?.trim();
  if (!text) return DEFAULT_PORT;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(
    `PORT is "${text}", which is not a port. Set it to a whole number up to 65535, such as 8080.`,
  );
}

/** Why the server cannot listen, and what to do about it. */
export function describeListenError(
  error: NodeJS.ErrnoException,
  port: number,
  host: string | undefined,
): string {
  switch (error.code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Stop the program that uses it, or set PORT to another number.`;
    case "EACCES":
      return `This user may not serve on port ${port}. Set PORT to another number, above 1023.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `"${host}" is not an address of this computer. Leave out HOST and --host, or use 0.0.0.0 for all of them.`;
    default:
      return `The site cannot be served on port ${port}: ${error.message}`;
  }
}

/** Sends a plain-text status response. It is never cached for long, even under /static/. */
function respondPlainly(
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

async function respond(
  request: IncomingMessage,
  response: ServerResponse,
  site: { root: string; pathPrefix: string },
): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return respondPlainly(response, 405, { Allow: "GET, HEAD" });
  }
  const found = await resolveRequest(site.root, site.pathPrefix, request.url ?? "");
  switch (found.kind) {
    case "missing":
      return respondNotFound(response, site.root);
    case "redirect":
      // Use 302, because browsers would remember a 301 even when another site is later served on this port.
      return respondPlainly(response, 302, { Location: found.location });
    case "file": {
      for (const [name, value] of Object.entries(buildHeaders(found.sitePath)))
        response.setHeader(name, value);
      const file = `/${found.names.map(encodeURIComponent).join("/")}`;
      send(request, file, { root: site.root, dotfiles: "allow", cacheControl: false }).pipe(response);
    }
  }
}

export interface ServeOptions {
  /** The built site's folder. */
  root: string;
  /** The site's path prefix, such as "/congress", or "". */
  pathPrefix?: string;
  /** The port to listen on. The default, 0, picks a free one. */
  port?: number;
  /** The address to listen on. By default only this computer can connect. */
  host?: string;
}

export interface SiteServer {
  /** The site's root without a closing slash, prefix included. */
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";

// The middleware is typed for Express and needs only Node's own request and response.
const compress = compression({
  // A range request counts uncompressed bytes, so a partial response must not be compressed.
  filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
}) as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

function formatHostForUrl(host: string): string {
  if ([LOOPBACK, "0.0.0.0", "::"].includes(host)) return "localhost";
  return isIPv6(host) ? `[${host}]` : host;
}

/** Serves a built site as a static host would. It rejects with Node's own error if it cannot listen. */
export async function serveSite(options: ServeOptions): Promise<SiteServer> {
  const site = { root: path.resolve(options.root), pathPrefix: options.pathPrefix ?? "" };
  // An empty host would make Node listen on every interface.
  const host = options.host || LOOPBACK;

  const server = createServer((request, response) => {
    compress(request, response, () => {
      respond(request, response, site).catch((error: unknown) => {
        console.error(error);
        if (response.headersSent) response.destroy();
        else respondPlainly(response, 500);
      });
    });
  });
  await once(server.listen(options.port ?? 0, host), "listening");

  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${formatHostForUrl(host)}:${port}${site.pathPrefix}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
