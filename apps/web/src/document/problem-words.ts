import type { Diagnostic } from '@interlock/shared';

/** The message for a list that names the node beside it: without the node's id, and without a path into its JSON. */
export function besideNode({ message }: Pick<Diagnostic, 'message'>): string {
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
