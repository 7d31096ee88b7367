import { type ReactNode, useMemo } from 'react';
import { needsOf } from '../../document/needs.ts';
import { useDocument } from '../../state/document.ts';
import { showOverlay } from '../../state/overlay.ts';
import { showSimulator } from '../../state/simulation.ts';
import { Button } from '../../ui/Button.tsx';
import { useConfig } from '../connections/queries.ts';
import { Notice } from './Notice.tsx';

const LIST = new Intl.ListFormat('en');

const lacking = (needed: string[], configured: { name: string }[]): string[] =>
  needed.filter((need) => !configured.some(({ name }) => name === need));

interface Lacks {
  models: string[];
  connections: string[];
}

/** What a real run of the open graph cannot do without, and the server has not been given. */
export function useLacks(): Lacks {
  const document = useDocument((state) => state.document);
  const { connections, models, canDoWithoutModels } = useMemo(() => needsOf(document), [document]);
  const config = useConfig().data;
  if (!config) return { models: [], connections: [] };
  return {
    models: lacking(canDoWithoutModels ? [] : models, config.models),
    connections: lacking(connections, config.connections),
  };
}

export function NeedsNotice({ models, connections }: Lacks): ReactNode {
  const missing = [
    ...models.map((name) => (name === 'default' ? 'a model' : `the model “${name}”`)),
    ...connections.map((name) => `the connection “${name}”`),
  ];
  if (missing.length === 0) return null;
  return (
    <Notice tone="warn">
      <p>A real run needs {LIST.format(missing)}, which this server does not have. A simulation needs nothing.</p>
      <div className="flex flex-wrap gap-1.5">
        <Button size="sm" onClick={() => showOverlay({ type: 'connections' })}>
          How to set up…
        </Button>
        <Button size="sm" onClick={showSimulator}>
          Try the simulator
        </Button>
      </div>
    </Notice>
  );
}
