import type { GraphDocument } from '@interlock/shared';

const files = import.meta.glob<GraphDocument>('../../../../../templates/*.json', { eager: true, import: 'default' });

/** These lead the gallery, in this order; any other file in `templates/` follows. */
const FIRST = [
  'transfer',
  'transfer-flawed',
  'payout',
  'support-desk',
  'booking',
  'transfer-agent',
  'balance',
  'chain',
  'overview',
  'research',
  'mcp-files',
];

function rank(path: string): number {
  const index = FIRST.findIndex((name) => path.endsWith(`/${name}.json`));
  return index < 0 ? FIRST.length : index;
}

/** The templates, by the name of their file without its extension. */
export const TEMPLATES = new Map(
  Object.entries(files)
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([path, document]) => [path.replace(/^.*\/|\.json$/g, ''), document]),
);
