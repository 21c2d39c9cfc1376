import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
export const dist = resolve(repository, process.env.DIST ?? "dist");

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export interface Server {
  url: string;
  /** The folder that is served. A test may swap it for another build. */
  folder: string;
  /** Every path asked for so far, below the site's own. */
  requests: string[];
  /** Lets a test answer in the server's place, by returning true. */
  intercept?: (path: string, body: Buffer, response: ServerResponse) => boolean;
  stop(): Promise<void>;
}

/** The plainest of file servers, on a free port: no compression, no caching, and text/plain for data. */
export async function serve(folder = dist, subPath = "/"): Promise<Server> {
  const http = createServer(async (request, response) => {
    const pathname = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
    const path = pathname.slice(subPath.length) || "index.html";
    server.requests.push(path);
    const inSite = pathname.startsWith(subPath) && !path.includes("..");
    const body = inSite && (await readFile(join(server.folder, path)).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    if (server.intercept?.(path, body, response)) return;
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain", "Content-Length": body.length });
    response.end(body);
  });
  await new Promise<void>((listening) => http.listen(0, "127.0.0.1", listening));
  const server: Server = {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}${encodeURI(subPath)}`,
    folder,
    requests: [],
    stop: () =>
      new Promise((closed) => {
        http.close(() => closed());
        http.closeAllConnections();
      }),
  };
  return server;
}
