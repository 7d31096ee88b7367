import { isJsonObject, type Json } from '@interlock/shared';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { copyText } from '../ui/copy-text.ts';

/** Formats JSON as a person would: a short value with no object inside it stays on one line. */
function formatJson(value: Json, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const members = Object.entries(value).map(
    ([key, member]) => `${isList ? '' : `${JSON.stringify(key)}: `}${formatJson(member, `${indent}  `)}`,
  );
  const line = isList ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
  if (line.length < 72 && !Object.values(value).some(isJsonObject)) return line;
  return `${line.at(0)}\n${members.map((member) => `${indent}  ${member}`).join(',\n')}\n${indent}${line.at(-1)}`;
}

/** Shows a part of `interlock.config.json` for the user to copy. */
export function Snippet({ label, value }: { label: string; value: Json }): ReactNode {
  return <Copyable label={label} text={formatJson(value)} />;
}

export function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <figure aria-label={label} className="flex items-start gap-1 rounded-md bg-sunken p-1 pl-2.5">
      <pre className="min-w-0 flex-1 whitespace-pre-wrap py-1 font-mono text-xs wrap-anywhere">{text}</pre>
      <Button size="sm" variant="ghost" icon={Copy} onClick={() => copyText(text)}>
        Copy
      </Button>
    </figure>
  );
}
