import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge.tsx';

/** Marks a reply that no real tool or model gave, or with `many` a whole run that has such replies. */
export function StandInBadge({ many }: { many?: boolean }): ReactNode {
  return (
    <Badge tone="warn" icon={FlaskConical} title="Not the reply of a real tool or model">
      {many ? 'Stand-ins' : 'Stand-in'}
    </Badge>
  );
}
