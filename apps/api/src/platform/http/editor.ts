import { serveStatic } from '@hono/node-server/serve-static';
import type { Hono, MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const SELF = "'self'";

/** The policy allows inline styles and blobs, because the canvas needs them to place cards and export pictures. */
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
  // The proxy in front of the server decides whether its host is HTTPS-only.
  strictTransportSecurity: false,
});

/** Serves the built editor. Every client-side route gets `index.html`. */
export function serveEditor(app: Pick<Hono, 'get'>, webDir: string): void {
  const file = serveStatic({ root: webDir, precompressed: true });
  const index = serveStatic({ root: webDir, path: 'index.html' });

  const cacheControl: MiddlewareHandler = async (context, next) => {
    await next();
    if (!context.res.ok) return;
    // A built asset can be cached for good, because its name holds a hash of its content.
    const immutable = context.req.path.startsWith('/assets/');
    context.header('Cache-Control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
  };
  // A missing script or picture must get a 404 instead of `index.html`.
  const page: MiddlewareHandler = (context, next) =>
    /^\/(api|assets)(\/|$)|\.\w+$/.test(context.req.path) ? next() : index(context, next);

  app.get('*', cacheControl, file, page);
}
