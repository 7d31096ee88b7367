import { describeUsage, type QuotaUsage } from '@interlock/shared';
import { call } from '../clients/http.ts';
import { type ServerOptions, serverFor } from '../clients/server.ts';
import { EXIT, type ExitStatus } from '../terminal/exit.ts';
import { plain } from '../terminal/output.ts';

interface QuotasOptions extends ServerOptions {
  by?: string;
  draft?: boolean;
  limit?: number;
  json?: boolean;
}

function describe(usage: QuotaUsage): string {
  const { title, counts } = describeUsage(usage);
  const lines = counts.map(({ whose, left }) => `  ${whose === undefined ? '' : `${plain(whose)}: `}${left}`);
  if (counts.length === 0) lines.push('  Nothing is taken.');
  if (usage.hasMore) lines.push('  There are emptier counts too: raise --limit, or give --by.');
  return [`${title}${usage.mode === 'sandbox' ? ' (sandbox)' : ''}`, ...lines].join('\n');
}

export async function quotasCommand(graphId: string, options: QuotasOptions): Promise<ExitStatus> {
  const { by, draft, limit, json } = options;
  const given = Object.entries({ by, draft, limit }).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const path = `/graphs/${encodeURIComponent(graphId)}/quotas?${query}`;
  const { items } = await call<{ items: QuotaUsage[] }>(await serverFor(options), path);
  console.log(json ? JSON.stringify({ items }) : items.map(describe).join('\n\n') || 'It has no quota with a window.');
  return EXIT.ok;
}
