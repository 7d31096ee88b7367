import { isIP } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { Problem } from './problem.ts';

/** Says whether a URL's host name belongs to this server. */
export type HostTest = (hostname: string) => boolean;

export function isLoopback(hostname: string): boolean {
  return /^(localhost|.+\.localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(hostname);
}

/**
 * Accepts the host names of a server that listens on `host`. Any site can point its own name at this machine (DNS
 * rebinding), so only names that the operator gave are accepted. IP addresses cannot be rebound.
 */
export function ownHosts(host: string, allowed: readonly string[] = []): HostTest {
  const names = new Set([host, ...allowed].map((name) => name.toLowerCase()));
  const isAddress = (hostname: string): boolean => isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;
  return (hostname) => isLoopback(hostname) || names.has(hostname) || (!isLoopback(host) && isAddress(hostname));
}

const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** Refuses requests from another site's pages. Programs pass, since they send neither `Origin` nor `Sec-Fetch-Site`. */
export function sameSiteOnly(isOwnHost: HostTest): MiddlewareHandler {
  return async ({ req }, next) => {
    const host = req.header('Host') ?? new URL(req.url).host;
    const target = parseUrl(`http://${host}`);
    if (!target || !isOwnHost(target.hostname)) {
      throw new Problem(403, `This server does not answer to the host ${JSON.stringify(host)}.`);
    }

    const site = req.header('Sec-Fetch-Site');
    const followsLink = req.method === 'GET' && req.header('Sec-Fetch-Dest') === 'document';
    if ((site === 'cross-site' || site === 'same-site') && !(followsLink && !req.path.startsWith('/api/'))) {
      throw new Problem(403, "Requests from another site's pages are refused.");
    }

    const origin = req.header('Origin');
    if (origin !== undefined) {
      const page = parseUrl(origin);
      // A proxy, such as the editor's development server, may rewrite Host. `Sec-Fetch-Site` is trusted in that case.
      const proxied = site === 'same-origin' && page !== undefined && isOwnHost(page.hostname);
      if (page?.host !== target.host && !proxied) {
        throw new Problem(403, `Requests from pages of ${JSON.stringify(origin)} are refused.`);
      }
    }
    await next();
  };
}
