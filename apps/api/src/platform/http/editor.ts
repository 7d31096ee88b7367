import { serveStatic } from '@hono/node-server/serve-static';
import type { Hono, MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const SELF = "'self'";

/** The canvas places cards with inline styles, and exports pictures through blobs. */
export const securityHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [SELF],
    styleSrc: [SELF, "'unsafe-inline'"],
    workerSrc: [SELF, 'blob:'],
    imgSrc: [SELF, 'data:', 'blob:'],
    fontSrc: [SELF, 'data:'],
    connectSrc: [SELF, 'data:', 'blob:'],
    objectSrc: ["'none'"],
    baseUri: [SELF],
    formAction: [SELF],
    // A page that framed the editor could trick someone into clicking Approve.
    frameAncestors: ["'none'"],
  },
  xFrameOptions: 'DENY',
  // Whether a host is HTTPS-only is for the proxy in front to say.
  strictTransportSecurity: false,
});

/** Serves the built editor, whose own routes all get its `index.html`. */
export function serveEditor(app: Pick<Hono, 'get'>, webDir: string): void {
  const file = serveStatic({ root: webDir, precompressed: true });
  const index = serveStatic({ root: webDir, path: 'index.html' });

  const cacheControl: MiddlewareHandler = async (context, next) => {
    await next();
    if (!context.res.ok) return;
    // The names of built assets hold a hash of their content.
    const immutable = context.req.path.startsWith('/assets/');
    context.header('Cache-Control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
  };
  // A missing script or picture is an error, not a page.
  const page: MiddlewareHandler = (context, next) =>
    /^\/(api|assets)(\/|$)|\.\w+$/.test(context.req.path) ? next() : index(context, next);

  app.get('*', cacheControl, file, page);
}
