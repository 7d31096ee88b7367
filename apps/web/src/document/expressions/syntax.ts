import { type ASTNode, parseExpression, splitTemplate } from '@interlock/engine';

export type Syntax = ASTNode;

/** The syntax tree, or nothing for source that does not parse. The compiler is what reports that. */
export function syntaxOf(source: string): Syntax | undefined {
  try {
    return parseExpression(source);
  } catch {
    return undefined;
  }
}

/** Where the expressions of a template are; nowhere while one of them is not closed. */
export function holesOf(text: string): { start: number; end: number }[] {
  try {
    return splitTemplate(text).flatMap((part) =>
      typeof part === 'string' ? [] : { start: part.offset, end: part.offset + part.source.length },
    );
  } catch {
    return [];
  }
}
