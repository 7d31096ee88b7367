import type { Tool } from '@interlock/shared';
import { describeTool } from '../naming/names.ts';
import { compileArguments } from '../plan/arguments.ts';
import type { CompileContext } from '../plan/compile-context.ts';
import type { Expressions, UndoPlan } from '../plan/plan.ts';

const WHY_NO_UNDO = {
  read: 'A read tool changes nothing, so there is nothing to undo. Remove the undo.',
  irreversible: 'An irreversible call cannot be undone. Remove the undo, or make the tool a plain write.',
};

function checkTools(context: CompileContext, write: Tool, name: string, reverse: Tool | undefined): void {
  const refuse = (message: string, ...path: string[]): void =>
    context.report('invalid-document', message, ['undo', ...path]);
  if (write.effect !== 'write') refuse(WHY_NO_UNDO[write.effect]);
  else if (write.keyFrom.length > 0)
    refuse(
      'Its key comes from its arguments, so another run may share the write, and undoing it here would take it from that run too. Remove the undo, or what makes a request the same.',
    );
  else if (reverse && reverse.effect !== 'write')
    refuse(`${describeTool(name)} is not a plain write. Undo it with a tool that is.`, 'tool');
  else if (reverse && !reverse.idempotent)
    refuse(
      `${describeTool(name)} is not safe to repeat, and an undo is sent again after a restart. Mark it as safe to repeat, if its backend recognises a key.`,
      'tool',
    );
}

/** An undo may be made long after its write's branch or subgraph visit is gone, so it sees only the write itself. */
function checkReferences(context: CompileContext, args: Expressions, seen: string[]): void {
  for (const [name, { references }] of args) {
    const other = references.find((one) => one.type !== 'variable' || !seen.includes(one.name));
    if (!other) continue;
    const message = `An undo sees only the call’s args, result and key, so it cannot read ${other.text}. Use one of those.`;
    context.report('bad-expression', message, ['undo', 'args', name], {
      range: { start: other.start, end: other.end },
    });
  }
}

export function compileUndo(context: CompileContext, write: Tool, undo: NonNullable<Tool['undo']>): UndoPlan {
  const reverse = context.find('tool', context.unit.plan.tools, undo.tool, ['undo', 'tool'])?.tool;
  checkTools(context, write, undo.tool, reverse);
  const sees = { args: write.input, result: write.output, key: { type: 'string' as const } };
  const args = compileArguments(context, undo.args, reverse?.input, ['undo', 'args'], { sees });
  checkReferences(context, args, Object.keys(sees));
  const readsResult = [...args.values()].some(({ references }) => references.some(({ name }) => name === 'result'));
  return { tool: undo.tool, args, readsResult };
}
