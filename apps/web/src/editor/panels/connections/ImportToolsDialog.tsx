import type { JsonObject } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { listOfferedTools } from '../../../api/connections.ts';
import { counted } from '../../../common/drawing/describe.ts';
import { Snippet } from '../../../common/Snippet.tsx';
import { nameProblem } from '../../../document/definitions.ts';
import { toolOperationsOf, writesOf } from '../../../document/dependencies.ts';
import { importTools, type Offer, offerOf } from '../../../document/import-tools/offers.ts';
import type { Api } from '../../../document/import-tools/openapi.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Field, Message } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Select } from '../../../ui/Select.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';
import { useSession } from '../../session/hooks.ts';
import { useConfig } from '../../session/queries.ts';
import type { Session } from '../../session/session.ts';
import { OfferList } from './OfferList.tsx';
import { OpenApiSource } from './OpenApiSource.tsx';

/** This stands for "an OpenAPI file" in the list of sources. No connection can have this name. */
const OPENAPI = '.openapi';

interface Done {
  count: number;
  connection: string;
  /** The settings that the connection's configuration still needs. */
  settings: JsonObject;
  notes: string[];
}

/**
 * Blocks the offers that this graph already has. A write is also blocked if another subgraph has it, since a second
 * tool for it would bypass the first one's rules.
 */
function withoutRepeats(session: Session, offers: Offer[], connection: string): Offer[] {
  const writes = toolOperationsOf(session.document.root).filter(({ effect }) => effect !== 'read');
  const uses = [...toolOperationsOf({ ...session.document.graph, subgraphs: {} }), ...writes].filter(
    (use) => use.connection === connection,
  );
  const present = new Set(uses.map(({ operation }) => operation));
  return offers.map((offer) =>
    present.has(offer.operation) ? { ...offer, obstacle: 'It is in the graph already.' } : offer,
  );
}

export function ImportToolsDialog(): ReactNode {
  const session = useSession();
  const configured = useConfig().data?.connections ?? [];
  const servers = configured
    .filter(({ type }) => type !== 'http')
    .map(({ name }) => ({ value: name, label: `The connection ${name}` }));
  const [source, setSource] = useState(OPENAPI);
  const [api, setApi] = useState<Api>();
  const [typedName, setTypedName] = useState('api');
  const [chosen, setChosen] = useState<string[]>([]);
  const [done, setDone] = useState<Done>();
  const [failure, setFailure] = useState<string>();
  const isApi = source === OPENAPI;
  const listed = useQuery({
    queryKey: ['offered', source],
    queryFn: () => listOfferedTools(source),
    enabled: !isApi,
    retry: false,
  });
  if (done) return <Summary {...done} />;

  const connection = isApi ? typedName : source;
  const badName = nameProblem('tool', connection, []);
  const offered = isApi ? api?.offers : listed.data?.items.map(offerOf);
  const offers = offered && withoutRepeats(session, offered, connection);
  const wanted = offers?.filter(({ operation, obstacle }) => !obstacle && chosen.includes(operation)) ?? [];

  function add(): void {
    try {
      const { graph, operations, notes } = importTools(session.document.graph, connection, wanted);
      session.document.edit(() => graph);
      const known = configured.find(({ name }) => name === connection);
      const allow = [...new Set([...(known?.allow ?? []), ...writesOf(wanted)])];
      const settings = {
        ...(!known && api?.settings),
        ...(allow.length > (known?.allow.length ?? 0) && { allow }),
        ...(isApi && { operations }),
      };
      setDone({ count: wanted.length, connection, settings, notes });
    } catch (error) {
      setFailure(`Nothing was imported, since a schema cannot be read: ${(error as Error).message}`);
    }
  }

  return (
    <Dialog
      wide
      title="Import tools"
      description="From an OpenAPI document, or from an MCP server or a search in the configuration. A tool is irreversible unless it is known to be less; you can change that afterwards."
      onClose={session.dialog.close}
      footer={
        <>
          <p role="alert" className="min-w-0 flex-1 self-center text-danger text-xs">
            {failure}
          </p>
          <Button onClick={session.dialog.close}>Cancel</Button>
          <Button variant="primary" disabled={wanted.length === 0 || badName !== undefined} onClick={add}>
            Import {wanted.length > 0 && counted(wanted.length, 'tool')}
          </Button>
        </>
      }
    >
      <div className="flex flex-col gap-3">
        <div className="grid grid-cols-2 gap-3">
          <Field label="From">
            <Select
              value={source}
              options={[{ value: OPENAPI, label: 'An OpenAPI document' }, ...servers]}
              onChange={(next) => {
                setSource(next);
                setApi(undefined);
                setChosen([]);
              }}
            />
          </Field>
          {isApi && (
            <Field label="Name of its connection" error={badName}>
              <TextInput mono value={typedName} onChange={setTypedName} />
            </Field>
          )}
        </div>
        {isApi && <OpenApiSource onRead={setApi} />}
        {listed.isLoading && <p className="text-muted text-xs">Asking {source} for its tools…</p>}
        {listed.error && <Notice tone="danger">{listed.error.message}</Notice>}
        {offers && <OfferList key={source} offers={offers} chosen={chosen} onChoose={setChosen} />}
      </div>
    </Dialog>
  );
}

function Summary({ count, connection, settings, notes }: Done): ReactNode {
  const session = useSession();
  const needsSettings = Object.keys(settings).length > 0;
  const advice =
    'To run them, merge this into interlock.config.json and restart the server. It is not kept in the graph, so copy it now.';
  return (
    <Dialog
      wide
      title={`Imported ${counted(count, 'tool')}`}
      description={needsSettings ? advice : 'They are in the list of tools, ready to use.'}
      onClose={session.dialog.close}
      footer={
        <Button variant="primary" onClick={session.dialog.close}>
          Done
        </Button>
      }
    >
      <div className="flex flex-col gap-2">
        {needsSettings && <Snippet label="Configuration" value={{ connections: { [connection]: settings } }} />}
        {notes.map((note) => (
          <Message key={note} tone="warning">
            {note}
          </Message>
        ))}
      </div>
    </Dialog>
  );
}
