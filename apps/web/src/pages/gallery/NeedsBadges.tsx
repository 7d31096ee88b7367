import type { GraphDocument } from '@interlock/shared';
import { Brain, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { needsOf } from '../../document/needs.ts';
import { Badge } from '../../ui/Badge.tsx';

/** Shows what has to be configured before a template can run for real. */
export function NeedsBadges({ document }: { document: GraphDocument }): ReactNode {
  const { connections, models, canDoWithoutModels } = needsOf(document);
  const needsModel = models.length > 0 && !canDoWithoutModels;
  return (
    <p className="mt-1 flex flex-wrap gap-1">
      {!needsModel && connections.length === 0 && <Badge tone="ok">Runs as is</Badge>}
      {needsModel && (
        <Badge tone="warn" icon={Brain}>
          Needs a model
        </Badge>
      )}
      {models.length > 0 && !needsModel && <Badge icon={Brain}>Model optional</Badge>}
      {connections.map((name) => (
        <Badge key={name} tone="warn" icon={Plug}>
          Needs a “{name}” connection
        </Badge>
      ))}
    </p>
  );
}
