import { spaced } from '@interlock/shared';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../../../ui/Badge.tsx';

function toneOf(port: string): Tone {
  if (['ok', 'approved', 'succeeded'].includes(port)) return 'ok';
  if (['error', 'failed', 'partial'].includes(port)) return 'danger';
  return ['unknown', 'refused', 'rejected', 'expired', 'exhausted'].includes(port) ? 'warn' : 'neutral';
}

export function PortBadge({ port, isCalm }: { port: string; isCalm?: boolean }): ReactNode {
  return (
    <Badge tone={isCalm ? 'neutral' : toneOf(port)} icon={ArrowRight}>
      {spaced(port)}
    </Badge>
  );
}
