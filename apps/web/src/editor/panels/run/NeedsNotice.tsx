import { type ReactNode, useMemo } from 'react';
import { useSandbox } from '../../../common/runs/queries.ts';
import { toolOperationsOf } from '../../../document/dependencies.ts';
import { needsOf } from '../../../document/needs.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useDocument, useSession } from '../../session/hooks.ts';
import { useConfig } from '../../session/queries.ts';
import type { NextRun } from './mode.ts';

const LIST = new Intl.ListFormat('en');

const lacking = (needed: string[], configured?: { name: string }[]): string[] =>
  needed.filter((need) => configured?.every(({ name }) => name !== need));

interface UnmetNeeds {
  models: string[];
  connections: string[];
  /** Whether stand-ins take the place of what is missing, as they do only for a draft in the sandbox. */
  hasStandIns: boolean;
}

/** Lists the models and connections that the next run needs but cannot get. */
export function useUnmetNeeds({ mode, published }: NextRun): UnmetNeeds {
  const document = useDocument((state) => published?.document ?? state.document);
  const { connections, models, canDoWithoutModels } = useMemo(() => needsOf(document), [document]);
  const config = useConfig().data;
  const hasStandIns = mode === 'sandbox' && !published;
  return {
    models: lacking(canDoWithoutModels ? [] : models, config?.models),
    connections: hasStandIns ? [] : lacking(connections, config?.connections),
    hasStandIns,
  };
}

export function NeedsNotice({ models, connections, hasStandIns }: UnmetNeeds): ReactNode {
  const session = useSession();
  const missing = [
    ...models.map((name) => (name === 'default' ? 'a model' : `the model “${name}”`)),
    ...connections.map((name) => `the connection “${name}”`),
  ];
  if (hasStandIns) return <StandInHint lacksModel={models.length > 0} />;
  if (missing.length === 0) return null;
  return (
    <Notice tone="warn">
      <p>This run needs {LIST.format(missing)}, which this server does not have.</p>
      <div className="flex flex-wrap gap-1.5">
        <Button size="sm" onClick={() => session.dialog.open({ type: 'connections' })}>
          How to set up…
        </Button>
        <Button size="sm" onClick={() => session.realRun.choose('sandbox')}>
          Use the sandbox
        </Button>
      </div>
    </Notice>
  );
}

/** Says beforehand what stand-ins will do in a sandbox run. */
function StandInHint({ lacksModel }: { lacksModel: boolean }): ReactNode {
  const session = useSession();
  const operations = useSandbox().data?.operations;
  const lacksTool = useDocument(({ document }) =>
    toolOperationsOf(document).some(
      ({ connection, operation }) => connection !== 'bank' || operations?.includes(operation) === false,
    ),
  );
  if (!lacksTool && !lacksModel) return null;
  return (
    <p className="text-muted text-xs">
      {lacksTool && 'Stand-ins answer for its tools, with their examples. '}
      {lacksModel && 'No model is set up, so you play the model. '}
      <button
        type="button"
        className="rounded-sm underline"
        onClick={() => session.dialog.open({ type: 'connections' })}
      >
        How to set up…
      </button>
    </p>
  );
}
