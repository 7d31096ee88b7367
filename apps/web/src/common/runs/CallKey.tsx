import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyText } from '../../ui/copy-text.ts';
import { IconButton } from '../../ui/IconButton.tsx';

/** Shows a call's idempotency key, which is what a person searches for in the other system. */
export function CallKey({ label = 'Idempotency key', value }: { label?: string; value: string }): ReactNode {
  return (
    <div className="flex items-center gap-1 text-xs">
      <p className="min-w-0 flex-1">
        <span className="block truncate text-muted">{label}</span>
        <code className="select-all text-2xs wrap-anywhere">{value}</code>
      </p>
      <IconButton size="sm" icon={Copy} label="Copy the key" onClick={() => copyText(value)} />
    </div>
  );
}
