// A worker thread inherits no TypeScript loader, so it needs its own when the package is not bundled.
import { register } from 'tsx/esm/api';

register();
await import('./worker.ts');
