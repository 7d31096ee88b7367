import { scenarioShape } from '@interlock/engine';
import { type Expectation, type JsonObject, MASK, type RunResult, type Scenario } from '@interlock/shared';
import { pick } from '../../../document/records.ts';
import { toast } from '../../../ui/toast.tsx';
import { blankValue } from '../../../ui/values.ts';
import type { Session } from '../../session/session.ts';

function freeName(name: string, scenarios: Scenario[]): string {
  const taken = new Set(scenarios.map((scenario) => scenario.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

export function addScenario(session: Session): void {
  session.document.editScenarios((scenarios, root) => {
    const fields = Object.entries(scenarioShape(root).input.properties ?? {});
    const required = fields.filter(([, schema]) => schema.default === undefined);
    const input = Object.fromEntries(required.map(([name, schema]) => [name, blankValue(schema)]));
    return [...scenarios, { name: freeName('New scenario', scenarios), input }];
  });
}

export function duplicateScenario(session: Session, index: number): void {
  session.document.editScenarios((scenarios) =>
    scenarios.flatMap((scenario, at) =>
      at === index ? [scenario, { ...scenario, name: freeName(`${scenario.name} (copy)`, scenarios) }] : [scenario],
    ),
  );
}

export function deleteScenario(session: Session, index: number, scenario: Scenario): void {
  session.document.editScenarios((scenarios) => scenarios.toSpliced(index, 1));

  // This restores the scenario directly, because by the time it is pressed the editor's undo may take back a later
  // edit.
  const putBack = (): void => {
    session.document.editScenarios((scenarios) =>
      scenarios.includes(scenario) ? scenarios : scenarios.toSpliced(index, 0, scenario),
    );
  };
  toast(`Deleted “${scenario.name}”.`, { action: { label: 'Undo', onClick: putBack } });
}

const withoutSecrets = (values: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== MASK));

/**
 * Builds an expectation from a run's outcome, path and calls. Details such as state are updated only if they were
 * already expected, since pinning all of them would fail the scenario on every harmless edit.
 */
export function expectationOf(result: RunResult, before: Expectation = {}): Expectation {
  const { status, cause, end, reply, output, path, entered, calls, args, state, said, brokenRules, elapsedMs } = result;
  const uncalled = Object.fromEntries(Object.keys(before.calls ?? {}).map((tool) => [tool, 0]));
  const expectation: Expectation = {
    status,
    cause,
    end,
    visits: [...new Set(path)],
    avoids: before.avoids?.filter((place) => !path.includes(place) && !entered.includes(place)),
    calls: { ...uncalled, ...calls },
    args: before.args && pick(args, (node) => Object.hasOwn(before.args ?? {}, node)),
    state: before.state && withoutSecrets(pick(state, (field) => Object.hasOwn(before.state ?? {}, field))),
    output,
    reply,
    said: before.said && said,
    brokenRules: before.brokenRules || brokenRules.length > 0 ? brokenRules : undefined,
    elapsedMs: before.elapsedMs === undefined ? undefined : elapsedMs,
  };
  return Object.fromEntries(Object.entries(expectation).filter(([, value]) => value !== undefined));
}
