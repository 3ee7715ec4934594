import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { CONTENT_POLICY } from "../../course/content-policy";
import { Failure } from "../failure";

export const LOOPBACK = "127.0.0.1";

const HASHED = /^\/(assets|_next\/static)\//;

export function siteHandler(folder: string): RequestListener {
  const notFound = readFileSync(join(folder, "404.html"));
  const serveFile = sirv(folder, {
    // Looks each file up when it is asked for, so that a rebuild under a running server does no harm.
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders: (response, path) =>
      response.setHeader("Cache-Control", HASHED.test(path) ? "public, max-age=31536000, immutable" : "no-cache"),
  });
  return (request, response) => {
    response.setHeader("Content-Security-Policy", CONTENT_POLICY).setHeader("X-Content-Type-Options", "nosniff");
    serveFile(request, response, () => {
      response.writeHead(404, { "Content-Type": "text/html; charset=utf-8" }).end(notFound);
    });
  };
}

/** A server on loopback that has no handler yet. */
export async function listen(port: number): Promise<{ server: Server; port: number }> {
  const server = createServer().listen(port, LOOPBACK);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new Failure("cli.portTaken", { port: String(port) }) : error;
  });
  return { server, port: (server.address() as AddressInfo).port };
}

/** Fails now, rather than after a build, if the port is taken. Turns 0 into a free port. */
export async function freePort(wanted: number): Promise<number> {
  const { server, port } = await listen(wanted);
  await once(server.close(), "close");
  return port;
}

export const urlOf = (port: number): string => `http://${LOOPBACK}:${port}/`;
