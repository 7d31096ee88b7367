import type { ConfigView, OfferedTool, Probe } from '@interlock/shared';
import type { Config } from './config/config.ts';
import { ConfiguredConnection } from './connections/connection.ts';
import { RuntimeError } from './errors.ts';
import type { Models } from './models/types.ts';

/** The connections and models in a runtime's configuration. A method rejects with `not-found` for an unknown name. */
export interface Backends {
  /** Lists their names, without any host or credential. */
  list(): ConfigView;
  /** Checks whether a connection answers, without calling a tool. */
  probeConnection(name: string): Promise<Probe>;
  /** Checks whether a model answers, with one small request. */
  probeModel(name: string): Promise<Probe>;
  /** Lists the tools that an MCP server or a search offers. An HTTP connection lists none. */
  tools(name: string): Promise<OfferedTool[]>;
}

type Configured = ReadonlyMap<string, ConfiguredConnection>;

/** Creates the configured connections. None is started or contacted until it is first used. */
export function connectionsOf(config: Config | undefined): Configured {
  if (!config) return new Map();
  const entries = Object.entries(config.connections);
  return new Map(entries.map(([name, settings]) => [name, new ConfiguredConnection(name, settings, config)]));
}

export function backendsOf(config: Config | undefined, configured: Configured, models: Models): Backends {
  const settingsOfModels = new Map(Object.entries(config?.models ?? {}));
  const find = <Value>(what: string, all: ReadonlyMap<string, Value>, name: string): Value => {
    const found = all.get(name);
    if (found) return found;
    throw new RuntimeError('not-found', `No ${what} ${JSON.stringify(name)} is configured.`);
  };
  return {
    list: () => ({
      connections: Object.entries(config?.connections ?? {}).map(([name, settings]) => ({
        name,
        type: settings.type,
        allow: 'allow' in settings ? [...settings.allow] : [],
      })),
      models: [...settingsOfModels].map(([name, { provider, model }]) => ({ name, provider, model })),
    }),
    probeConnection: async (name) => find('connection', configured, name).probe(),
    async probeModel(name) {
      find('model', settingsOfModels, name);
      const { ok, ms, message = `It answered in ${ms} ms.` } = await models.probe(name);
      return { ok, message };
    },
    tools: async (name) => find('connection', configured, name).tools(),
  };
}
