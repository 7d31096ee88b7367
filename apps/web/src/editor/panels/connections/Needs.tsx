import type { ConfigView, Probe } from '@interlock/shared';
import type { UseQueryResult } from '@tanstack/react-query';
import { type LucideIcon, Plug, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSandbox } from '../../../common/runs/queries.ts';
import { Snippet } from '../../../common/Snippet.tsx';
import { type ToolOperation, writesOf } from '../../../document/dependencies.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Message } from '../../../ui/Field.tsx';
import { useProbe } from '../../session/queries.ts';

const TYPE_TITLES = { http: 'HTTP', mcp: 'MCP server', search: 'Document search' };
const NOT_CONFIGURED = <Badge tone="warn">Not configured</Badge>;

interface NeedProps {
  icon: LucideIcon;
  name: string;
  kind?: string;
  badge: ReactNode;
  usedBy: string[];
  children: ReactNode;
}

function Need({ icon: Icon, name, kind, badge, usedBy, children }: NeedProps): ReactNode {
  return (
    <li aria-label={name} className="flex flex-col gap-1.5 rounded-lg border p-3">
      <div className="flex items-center gap-2">
        <Icon aria-hidden size={14} className="shrink-0 text-muted" />
        <span className="truncate font-semibold">{name}</span>
        <span className="min-w-0 flex-1 truncate text-muted text-xs">{kind}</span>
        <span role="status" className="flex">
          {badge}
        </span>
      </div>
      <p className="line-clamp-2 text-faint text-xs wrap-anywhere">Used by {[...new Set(usedBy)].join(', ')}</p>
      {children}
    </li>
  );
}

function ProbeBadge({ probe: { isFetching, isError, data } }: { probe: UseQueryResult<Probe> }): ReactNode {
  if (isFetching) return <Badge>Checking…</Badge>;
  if (!data && !isError) return <Badge>Configured</Badge>;
  return data?.ok && !isError ? <Badge tone="ok">Answers</Badge> : <Badge tone="danger">Does not answer</Badge>;
}

function ProbeMessage({ probe: { isFetching, data, error } }: { probe: UseQueryResult<Probe> }): ReactNode {
  if (isFetching || (!data && !error)) return null;
  if (error || !data?.ok) return <Message tone="error">{error?.message ?? data?.message}</Message>;
  return <p className="text-muted text-xs">{data.message}</p>;
}

interface ConnectionNeedProps {
  name: string;
  uses: ToolOperation[];
  configured?: ConfigView['connections'][number];
}

export function ConnectionNeed({ name, uses, configured }: ConnectionNeedProps): ReactNode {
  const probe = useProbe('connections', name, configured !== undefined);
  const sandbox = useSandbox();
  const allow = writesOf(uses);
  const need = { icon: Plug, name, usedBy: uses.map(({ tool }) => tool) };
  if (configured) {
    return (
      <Need {...need} kind={TYPE_TITLES[configured.type]} badge={<ProbeBadge probe={probe} />}>
        <ProbeMessage probe={probe} />
        <Lacking uses={uses} offered={probe.data?.operations} />
        <Disallowed uses={uses} configured={configured} />
      </Need>
    );
  }
  const settings = { type: 'http', baseUrl: 'https://api.example.com', ...(allow.length > 0 && { allow }) };
  const snippet = <Snippet label={`Configuration for ${name}`} value={{ connections: { [name]: settings } }} />;
  if (name === 'bank') {
    return (
      <Need {...need} kind="Built-in bank" badge={<Badge>Sandbox</Badge>}>
        <Lacking uses={uses} offered={sandbox.data?.operations} />
        <details className="text-muted text-xs">
          <summary className="cursor-pointer">No real money moves. To reach a real bank, configure it.</summary>
          <div className="mt-1.5 text-ink">{snippet}</div>
        </details>
      </Need>
    );
  }
  return (
    <Need {...need} badge={NOT_CONFIGURED}>
      {snippet}
      <p className="text-muted text-xs">
        For an MCP server, give <code>"type": "mcp"</code> and its <code>command</code> or <code>url</code>. For a
        folder of documents, give <code>"type": "search"</code> and its <code>folder</code>.
      </p>
    </Need>
  );
}

function Lacking({ uses, offered }: { uses: ToolOperation[]; offered?: string[] }): ReactNode {
  const lacking = new Set(uses.map(({ operation }) => operation).filter((name) => offered && !offered.includes(name)));
  return lacking.size > 0 && <Message tone="error">It has no operation {[...lacking].join(', ')}.</Message>;
}

function Disallowed({
  uses,
  configured: { name, type, allow },
}: Required<Omit<ConnectionNeedProps, 'name'>>): ReactNode {
  const missing = writesOf(uses).filter((operation) => !allow.includes(operation));
  const mislabelled = uses.filter(({ effect, operation }) => effect === 'read' && allow.includes(operation));
  const remedy = type === 'search' ? 'A search takes only read tools.' : 'To allow that, add to its configuration:';
  return (
    <>
      {mislabelled.map(({ tool, operation }) => (
        <Message key={tool} tone="warning">
          {tool} will be refused: it calls itself a read, but “allow” lists {operation} as a write.
        </Message>
      ))}
      {missing.length > 0 && (
        <Message tone="warning">
          Calls of {missing.join(', ')} will be refused. {remedy}
        </Message>
      )}
      {missing.length > 0 && type !== 'search' && (
        <Snippet label={`Writes to allow on ${name}`} value={{ allow: [...allow, ...missing] }} />
      )}
    </>
  );
}

interface ModelNeedProps {
  name: string;
  nodes: string[];
  configured?: ConfigView['models'][number];
}

export function ModelNeed({ name, nodes, configured }: ModelNeedProps): ReactNode {
  const probe = useProbe('models', name, configured !== undefined);
  const need = { icon: Sparkles, name, usedBy: nodes };
  if (configured) {
    return (
      <Need {...need} kind={`Model · ${configured.model}`} badge={<ProbeBadge probe={probe} />}>
        <ProbeMessage probe={probe} />
      </Need>
    );
  }
  const settings = { provider: 'openai-compatible', baseUrl: 'http://localhost:11434/v1', model: 'qwen3' };
  return (
    <Need {...need} kind="Model" badge={NOT_CONFIGURED}>
      <Snippet label={`Configuration for ${name}`} value={{ models: { [name]: settings } }} />
      <p className="text-muted text-xs">
        That is a local Ollama. A hosted model also needs an <code>apiKey</code>. The simulator needs no model.
      </p>
    </Need>
  );
}
