import type { GraphDocument, RunMode } from '@interlock/shared';
import { useAccount } from '../../../common/account/account.ts';
import { toolOperationsOf } from '../../../document/dependencies.ts';
import { useDocument } from '../../session/hooks.ts';
import { useConfig } from '../../session/queries.ts';

/** On a server with accounts, a draft can reach only the sandbox. */
export const useIsSandboxOnly = (published?: GraphDocument): boolean =>
  useAccount(({ caller }) => !published && caller?.kind !== 'local');

/**
 * Works out the mode in which the draft, or a `published` document, would run. `mode` is undefined until the server's
 * configuration has loaded.
 */
export function useRunMode(published?: GraphDocument): { mode?: RunMode; usesSandbox: boolean } {
  const config = useConfig().data;
  const isSandboxOnly = useIsSandboxOnly(published);
  const connections = (draft: GraphDocument): string[] =>
    toolOperationsOf(published ?? draft).map(({ connection }) => connection);
  const namesBank = useDocument(({ document }) => connections(document).includes('bank'));
  const namesOthers = useDocument(({ document }) => connections(document).some((name) => name !== 'bank'));
  if (isSandboxOnly) return { mode: 'sandbox', usesSandbox: namesBank };
  if (!config) return { usesSandbox: false };
  const usesSandbox = namesBank && !config.connections.some(({ name }) => name === 'bank');
  return { mode: namesOthers || (namesBank && !usesSandbox) ? 'live' : 'sandbox', usesSandbox };
}
