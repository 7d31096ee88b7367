import type { GraphDocument } from '@interlock/shared';
import { type ReactNode, useMemo } from 'react';
import { needsOf } from '../../../document/needs.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useDocument, useSession } from '../../session/hooks.ts';
import { useConfig } from '../../session/queries.ts';
import { useIsSandboxOnly } from './mode.ts';

const LIST = new Intl.ListFormat('en');

const lacking = (needed: string[], configured: { name: string }[]): string[] =>
  needed.filter((need) => !configured.some(({ name }) => name === need));

interface UnmetNeeds {
  models: string[];
  connections: string[];
  /** Whether the connections are missing because drafts are limited to the sandbox, whatever is configured. */
  isSandboxOnly: boolean;
}

/**
 * Lists the models and connections that a real run of the draft, or of a `published` document, needs but cannot get.
 */
export function useUnmetNeeds(published?: GraphDocument): UnmetNeeds {
  const document = useDocument((state) => published ?? state.document);
  const isSandboxOnly = useIsSandboxOnly(published);
  const { connections, models, canDoWithoutModels } = useMemo(() => needsOf(document), [document]);
  const config = useConfig().data;
  if (!config) return { models: [], connections: [], isSandboxOnly };
  return {
    models: lacking(canDoWithoutModels ? [] : models, config.models),
    connections: lacking(connections, isSandboxOnly ? [] : config.connections),
    isSandboxOnly,
  };
}

export function NeedsNotice({ models, connections, isSandboxOnly }: UnmetNeeds): ReactNode {
  const session = useSession();
  if (isSandboxOnly && connections.length > 0) {
    return (
      <Notice tone="warn">
        <p>
          A draft reaches only the sandbox, which has no {LIST.format(connections.map((name) => `“${name}”`))}. Simulate
          it, or run a published version.
        </p>
        <Button size="sm" onClick={session.view.showSimulator}>
          Try the simulator
        </Button>
      </Notice>
    );
  }
  const missing = [
    ...models.map((name) => (name === 'default' ? 'a model' : `the model “${name}”`)),
    ...connections.map((name) => `the connection “${name}”`),
  ];
  if (missing.length === 0) return null;
  return (
    <Notice tone="warn">
      <p>A real run needs {LIST.format(missing)}, which this server does not have. A simulation needs nothing.</p>
      <div className="flex flex-wrap gap-1.5">
        <Button size="sm" onClick={() => session.dialog.open({ type: 'connections' })}>
          How to set up…
        </Button>
        <Button size="sm" onClick={session.view.showSimulator}>
          Try the simulator
        </Button>
      </div>
    </Notice>
  );
}
