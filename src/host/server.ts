import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import path from "node:path";
import compression from "compression";
import { respond, respondPlainly } from "./respond";

export interface ServeOptions {
  /** The built site's folder. */
  root: string;
  /** "" or a path such as "/congress". */
  pathPrefix?: string;
  /** 0, the default, picks a free one. */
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
  // A range counts the file's own bytes, so a part of a file goes out as it is.
  filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
}) as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

function nameInAddress(host: string): string {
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
    url: `http://${nameInAddress(host)}:${port}${site.pathPrefix}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
