import { type ASTNode, parseExpression, splitTemplate } from '@interlock/engine';

export type Syntax = ASTNode;

/** Parses an expression, or returns undefined if it has a syntax error. Reporting the error is left to the compiler. */
export function syntaxOf(source: string): Syntax | undefined {
  try {
    return parseExpression(source);
  } catch {
    return undefined;
  }
}

/** Finds the range of each `{{ }}` expression in a template. It finds none if one of them is not closed. */
export function placeholdersOf(text: string): { start: number; end: number }[] {
  try {
    return splitTemplate(text).flatMap((part) =>
      typeof part === 'string' ? [] : { start: part.offset, end: part.offset + part.source.length },
    );
  } catch {
    return [];
  }
}
