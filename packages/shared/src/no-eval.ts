import { z } from 'zod';

// The editor's content security policy forbids eval, and a browser reports even zod's test for it as a violation.
if ('document' in globalThis) z.config({ jitless: true });
