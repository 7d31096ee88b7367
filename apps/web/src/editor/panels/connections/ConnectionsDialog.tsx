import { useQueryClient } from '@tanstack/react-query';
import { Import, Plug, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { modelsOf, toolOperationsOf } from '../../../document/dependencies.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useDocument, useSession } from '../../session/hooks.ts';
import { CONFIG_KEY, PROBES_KEY, useConfig } from '../../session/queries.ts';
import { ConnectionNeed, ModelNeed } from './Needs.tsx';

/** Shows the connections and models that the open graph needs from the configuration, and whether each responds. */
export function ConnectionsDialog(): ReactNode {
  const session = useSession();
  const client = useQueryClient();
  const document = useDocument((state) => state.document);
  const { data: config, error } = useConfig();
  const uses = toolOperationsOf(document);
  const connections = [...new Set(uses.map(({ connection }) => connection))].filter(Boolean);
  const models = [...modelsOf(document)];

  async function checkAgain(): Promise<void> {
    await client.invalidateQueries({ queryKey: CONFIG_KEY });
    await client.invalidateQueries({ queryKey: PROBES_KEY });
  }

  return (
    <Dialog
      wide
      title="Connections"
      description="What this graph needs in order to run. Hosts, commands and keys go in interlock.config.json, which the server reads when it starts, and never in the graph."
      onClose={session.dialog.close}
      footer={
        <>
          <Allowed to="edit">
            <Button icon={Import} className="mr-auto" onClick={() => session.dialog.open({ type: 'import-tools' })}>
              Import tools…
            </Button>
            <Button icon={RefreshCw} onClick={checkAgain}>
              Check again
            </Button>
          </Allowed>
          <Button variant="primary" onClick={session.dialog.close}>
            Done
          </Button>
        </>
      }
    >
      {error && <Notice tone="danger">{error.message}</Notice>}
      {connections.length + models.length === 0 && (
        <EmptyState icon={Plug} title="Nothing is needed">
          This graph has no tool, and asks no model.
        </EmptyState>
      )}
      {config && !error && (
        <ul className="flex flex-col gap-2">
          {connections.map((name) => (
            <ConnectionNeed
              key={name}
              name={name}
              uses={uses.filter(({ connection }) => connection === name)}
              configured={config.connections.find((one) => one.name === name)}
            />
          ))}
          {models.map(([name, nodes]) => (
            <ModelNeed
              key={`model ${name}`}
              name={name}
              nodes={nodes}
              configured={config.models.find((one) => one.name === name)}
            />
          ))}
        </ul>
      )}
    </Dialog>
  );
}
