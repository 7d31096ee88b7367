import type { GraphPlan, Plan } from '@interlock/engine';
import { type EventOf, type Fact, type Json, numberLocaleOf, type RunEvent, type Test } from '@interlock/shared';
import { locate, titleAt, titleOf } from '../common/locate.ts';

const LIST = new Intl.ListFormat('en', { type: 'conjunction' });
const HISTORY = /^(visited|passed|calls)\s*\(\s*['"]+([^'".]*)\.?([^'"]*)/;

const shown = (value: Json, locale = 'en'): string =>
  typeof value === 'number' ? value.toLocaleString(locale, { maximumFractionDigits: 20 }) : JSON.stringify(value);

/** Replaces the node ids in one of the engine's messages with the labels that the canvas shows. */
function relabelled(graph: GraphPlan, words: string): string {
  return words.replace(/(?<=^|by |but |; )"(\w+)"(?! needs| was written)/g, (_, id: string) => titleOf(graph, id));
}

interface RunFacts {
  graph: GraphPlan;
  locale?: string;
  /** The ports by which a node of that graph has been left so far. */
  portsOf(id: string): string[];
}

function clauseOf({ graph, locale, portsOf }: RunFacts, { text, value, why }: Fact): string {
  const [, type, name = '', port] = HISTORY.exec(text) ?? [];
  if (!type) return value === undefined ? `${text} is as given` : `${text} is ${shown(value, locale)}`;
  if (type === 'calls')
    return value === 0
      ? `"${name}" has not been called`
      : `"${name}" has been called ${value === 1 ? 'once' : `${value} times`}`;
  const title = titleOf(graph, name);
  const last = portsOf(name).at(-1);
  if (value) return port ? `${title} ended "${port}"` : `${title} has run`;
  if (last === undefined) return `${title} was skipped`;
  if (port && last !== port) return `${title} ended "${last}", not "${port}"`;
  return why ? `${title} went stale (${relabelled(graph, why)})` : `${title} did not count here`;
}

function clausesOf(runFacts: RunFacts, tests: (Test | undefined)[]): string {
  return LIST.format(new Set(tests.flatMap((test) => test?.facts.map((fact) => clauseOf(runFacts, fact)) ?? [])));
}

/** Says in one sentence why a rule blocked a run, such as which step was skipped or had lapsed. */
export function explain(plan: Plan, events: RunEvent[], rule: string): string {
  const index = events.findLastIndex((event) => event.type === 'rule.checked' && event.rule === rule && !event.holds);
  const { node: path, scope, tested, message } = events[index] as EventOf<'rule.checked'>;
  const { graph } = locate(plan, path);
  const prefix = path.slice(0, path.lastIndexOf('/') + 1);
  const exits = events.slice(0, index).filter((event) => event.type === 'node.left');
  const runFacts = {
    graph,
    locale: numberLocaleOf(plan.graph),
    portsOf: (id: string): string[] => exits.flatMap((exit) => (exit.node === prefix + id ? exit.port : [])),
  };
  const title = titleAt(plan, path);
  const last = exits.findLast((exit) => exit.scope === scope);
  const isEnd = graph.endRules.some(({ id }) => prefix + id === rule);
  const ending =
    last?.node === path && last.to === undefined ? `ends when ${title} leaves by "${last.port}"` : `ends at ${title}`;
  const happening = isEnd ? `The ${prefix ? 'subgraph' : 'run'} ${ending}` : `${title} is reached`;

  const failed = tested.find(({ name, error }) => name !== 'waiver' && error !== undefined);
  if (failed) return `${happening}, where "${failed.expression}" cannot be computed: ${failed.error}.`;
  const conditions = tested.filter(({ name }) => name !== 'require');
  const context = clausesOf(runFacts, conditions);
  const opening = context === '' ? happening : `${happening} when ${context}`;
  if (message !== undefined) {
    const [, missing] = /needs an approval, but (.*)\.$/.exec(message) ?? [];
    if (missing) return `${opening}, with no valid approval: ${relabelled(graph, missing)}.`;
    return `${opening}, without ${message.replace(/^"\w+" needs /, '')}`;
  }
  const requirement = tested.at(-1);
  const facts = clausesOf(runFacts, [requirement]);
  const isAllHistory = requirement?.facts.every(({ text }) => HISTORY.test(text));
  if (facts !== '' && isAllHistory) return `${opening}, although ${facts}.`;
  return `${opening}, although "${requirement?.expression}" is false${facts && `: ${facts}`}.`;
}
