import { createHash, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import { hostname } from "node:os";
import type { MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { refusal } from "./refusal.ts";

export type Access = { host: string; token?: string; allowHosts: string[] };

const COOKIE = "metier";

const HEADERS = Object.entries({
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-store",
});

export const isLoopback = (host: string): boolean =>
  host === "localhost" || host === "::1" || (isIP(host) === 4 && host.startsWith("127."));

export const safeHeaders: MiddlewareHandler = (c, next) => {
  for (const [name, value] of HEADERS) c.header(name, value);
  return next();
};

/** Another site can point a name of its own at this machine, or have a browser post here. Both are refused. */
export function ownSiteOnly({ host, allowHosts }: Access): MiddlewareHandler {
  const isOpen = !isLoopback(host);
  const names = new Set([host, ...allowHosts, ...(isOpen ? [hostname()] : [])].map((name) => name.toLowerCase()));
  const isOwn = (name: string) => isLoopback(name) || names.has(name) || (isOpen && isIP(name) > 0);
  return (c, next) => {
    const asked = c.req.header("host")?.toLowerCase() ?? "";
    if (!isOwn(asked.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1"))) {
      throw refusal("FORBIDDEN", "This server doesn't answer to that Host. Start it with --allow-host NAME.");
    }
    const origin = c.req.header("origin");
    const isForeign = origin !== undefined && origin !== `http://${asked}` && origin !== `https://${asked}`;
    // Links and images carry no Origin. They may lead to the page, but not into the API.
    const isEmbedded = c.req.path !== "/" && /-site$/.test(c.req.header("sec-fetch-site") ?? "");
    if (isForeign || isEmbedded) throw refusal("FORBIDDEN", "Requests from other sites are refused.");
    return next();
  };
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Programs send a bearer token. A browser brings it once in the address, and from then on in a cookie. */
export function withToken(token: string): MiddlewareHandler {
  const wanted = digest(token);
  const fits = (given?: string) => given !== undefined && timingSafeEqual(digest(given), wanted);
  return async (c, next) => {
    if (c.req.path === "/" && fits(c.req.query("token"))) {
      setCookie(c, COOKIE, token, { httpOnly: true, sameSite: "Lax" });
      return c.redirect("/");
    }
    const bearer = /^Bearer (.+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
    if (fits(bearer) || fits(getCookie(c, COOKIE))) return next();
    throw refusal("UNAUTHORISED", 'Send "Authorization: Bearer TOKEN", or open the page as /?token=TOKEN.');
  };
}
