import type { Plugin } from 'vite';

interface SyntaxNode {
  type: string;
  start: number;
  end: number;
  [key: string]: unknown;
}

const NOTHING = '()=>{}';
/** The library's helpers that register a function or an operator, and which of their arguments computes its value. */
const HANDLER_ARGUMENT: Record<string, number> = { functionOverload: 1, unaryOverload: 2, binaryOverload: 3 };
/** Statements that only prepare an evaluation. */
const PREPARES = /^(ast\.handle =|const (handle|ByteOpts|textEncoder|textDecoder) =|const handler = args\.)/;

/** The part of a node that only evaluation uses, if it has one, and what to put in its place. */
function unusedPartOf(node: SyntaxNode, code: string, isMacroFile: boolean): [SyntaxNode, string] | undefined {
  const nameOf = (key: string): string => String((node[key] as SyntaxNode | undefined)?.name);
  const isStatement = node.type === 'ExpressionStatement' || node.type === 'VariableDeclaration';
  if (isStatement && PREPARES.test(code.slice(node.start, node.end))) return [node, ';'];
  if (node.type === 'Property' && /^evaluate(Sync)?$/.test(nameOf('key')) && !node.shorthand)
    return [node, `${nameOf('key')}:${NOTHING}`];
  if (node.type === 'ClassDeclaration' && ['Duration', 'Evaluator'].includes(nameOf('id')))
    return [node.body as SyntaxNode, '{}'];
  // The handler of a macro is run by the parser.
  if (node.type !== 'CallExpression' || isMacroFile) return undefined;
  const handler = (node.arguments as SyntaxNode[])[HANDLER_ARGUMENT[nameOf('callee')] ?? -1];
  return handler && [handler, NOTHING];
}

/**
 * The engine has the CEL library parse and check expressions, and evaluates them itself. This takes the library's
 * evaluator out of the editor's first load. A rule here that stops matching only costs bytes.
 */
export const trimCel: Plugin = {
  name: 'trim-cel',
  apply: 'build',
  transform: {
    filter: { id: /cel-js\/lib\/(evaluator|functions|macros|operators|optional|overloads)\.js$/ },
    handler(code, id): string {
      const edits: [SyntaxNode, string][] = [];
      const visit = (part: unknown): void => {
        if (typeof part !== 'object' || part === null) return;
        const edit = unusedPartOf(part as SyntaxNode, code, id.endsWith('macros.js'));
        if (edit) edits.push(edit);
        else Object.values(part).forEach(visit);
      };
      visit(this.parse(code));
      return edits
        .sort(([a], [b]) => b.start - a.start)
        .reduce((edited, [{ start, end }, text]) => edited.slice(0, start) + text + edited.slice(end), code);
    },
  },
};
