import type { Diagnostic } from '@interlock/shared';

/** Shortens a diagnostic for a list that already shows its node, by removing the node's id and the JSON path. */
export function withoutNodePrefix({ message }: Pick<Diagnostic, 'message'>): string {
  const rest = message
    .replace(/^In subgraph "[^"]*": /, '')
    .replace(/^Node "[^"]*", args\.(\w+): (?!the argument)/, 'Argument $1: ')
    .replace(/^Node "[^"]*", cases\.(\d+)\.when: /, (_, index: string) => `Case ${Number(index) + 1}: `)
    .replace(/^Node "[^"]*"(, args\.\w+)?: /, '')
    .replace(/^Node "[^"]*", (\w+): /, '$1: ')
    .replace(/^Node "[^"]*" (?=\w)/, 'It ')
    .replace(/^(The port "[^"]*") of node "[^"]*"/, '$1');
  return rest.charAt(0).toUpperCase() + rest.slice(1);
}

/** Pairs of advice: as the compiler gives it, naming a key of the graph file, and with that key's label in the form. */
const ADVICE = [
  ['set "afterEffects" on that end', 'tick “End like this even after an irreversible call” on that end'],
  ['Raise "maxSteps"', 'Raise “Most steps in a run”'],
  ['a part of its "output" required', 'a part of its “Result” required'],
  ['give it an "emptyWhen"', 'fill in “Counts as empty when”'],
] as const;

export const withFormLabels = (message: string): string =>
  ADVICE.reduce((words, [inFile, inForm]) => words.replace(inFile, inForm), message);
