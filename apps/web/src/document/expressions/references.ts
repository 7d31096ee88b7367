import { childrenOf } from '@interlock/engine';
import { type Syntax, syntaxOf } from './syntax.ts';

/** A name that occurs in an expression. The range covers the name, or the whole literal if the name is quoted. */
export type Reference = { start: number; end: number; name: string } & (
  | { type: 'variable' /** `locals` are the local variables in scope. */; locals: Syntax[] }
  | { type: 'local'; declaration: Syntax }
  | { type: 'member'; of: string; quoted: boolean }
  | { type: 'step' | 'tool' | 'problem-node' }
);

const COMPREHENSIONS = new Set(['all', 'exists', 'exists_one', 'map', 'filter']);
const HISTORY_FUNCTIONS = new Map<string, 'step' | 'tool'>([
  ['visited', 'step'],
  ['passed', 'step'],
  ['since', 'step'],
  ['calls', 'tool'],
  ['approvers', 'tool'],
]);

export function stringOf(syntax: Syntax | undefined): string | undefined {
  return syntax?.op === 'value' && typeof syntax.args === 'string' ? syntax.args : undefined;
}

/** Lists every name that an expression refers to. The list is empty if the expression does not parse. */
export function referencesIn(source: string): Reference[] {
  const found: Reference[] = [];

  function addLiteral(syntax: Syntax | undefined, type: 'step' | 'tool' | 'problem-node'): void {
    const name = stringOf(syntax);
    if (syntax && name !== undefined) found.push({ type, name, start: syntax.start, end: syntax.end });
  }

  function visit(syntax: Syntax, locals: Syntax[]): void {
    const { start, end } = syntax;
    const declarationOf = (name: string): Syntax | undefined => locals.findLast(({ args }) => args === name);
    const globalName = (part: Syntax): string | undefined =>
      part.op === 'id' && !declarationOf(part.args) ? part.args : undefined;
    /** Names a variable, or one of the two parts of an earlier call, as in `earlier.args`. */
    const holderName = (part: Syntax): string | undefined => {
      if ((part.op !== '.' && part.op !== '[]') || globalName(part.args[0]) !== 'earlier') return globalName(part);
      return `earlier.${part.op === '.' ? part.args[1] : stringOf(part.args[1])}`;
    };
    const isProblemNode = (part: Syntax): boolean =>
      part.op === '.' && part.args[1] === 'node' && globalName(part.args[0]) === 'problem';

    switch (syntax.op) {
      case 'id': {
        const [name, declaration] = [syntax.args, declarationOf(syntax.args)];
        found.push(
          declaration
            ? { type: 'local', name, start, end, declaration }
            : { type: 'variable', name, start, end, locals },
        );
        return;
      }
      case '.': {
        const [of, name] = [holderName(syntax.args[0]), syntax.args[1]];
        if (of) found.push({ type: 'member', of, name, start: end - name.length, end, quoted: false });
        break;
      }
      case '[]': {
        const [holder, key] = syntax.args;
        const [of, name] = [holderName(holder), stringOf(key)];
        if (of && name !== undefined)
          found.push({ type: 'member', of, name, start: key.start, end: key.end, quoted: true });
        break;
      }
      case 'call': {
        const type = HISTORY_FUNCTIONS.get(syntax.args[0]);
        if (type) addLiteral(syntax.args[1][0], type);
        break;
      }
      case '==':
      case '!=':
      case 'in': {
        const [left, right] = syntax.args;
        if (isProblemNode(right) && syntax.op !== 'in') addLiteral(left, 'problem-node');
        if (isProblemNode(left))
          for (const one of right.op === 'list' ? right.args : [right]) addLiteral(one, 'problem-node');
        break;
      }
      case 'rcall': {
        const [method, receiver, [variable, ...rest]] = syntax.args;
        const isBind = method === 'bind' && globalName(receiver) === 'cel';
        if (variable?.op !== 'id' || !(isBind || COMPREHENSIONS.has(method))) break;
        // A comprehension's list and the value given to `cel.bind` are evaluated outside the new variable's scope.
        for (const outside of isBind ? rest.splice(0, 1) : [receiver]) visit(outside, locals);
        for (const inside of [variable, ...rest]) visit(inside, [...locals, variable]);
        return;
      }
    }
    for (const child of childrenOf(syntax)) visit(child, locals);
  }

  const syntax = syntaxOf(source);
  if (syntax) visit(syntax, []);
  return found;
}
