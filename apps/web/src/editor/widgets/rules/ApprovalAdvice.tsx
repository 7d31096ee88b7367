import type { ReactNode } from 'react';
import type { RuleRow } from '../../../common/rules/rules.ts';
import { approvalFix } from '../../../document/approvals.ts';
import { changeAt, graphAt, own } from '../../../document/path.ts';
import { useDocument, useSession } from '../../session/hooks.ts';

const LINK = 'self-start rounded text-left text-accent text-xs underline wrap-anywhere';

/** Suggests how to fix a broken built-in approval rule, since the rule's wording does not say which forms to change. */
export function ApprovalAdvice({ row: { id, tool, path, outcome } }: { row: RuleRow }): ReactNode {
  const session = useSession();
  const graph = useDocument(({ document }) => graphAt(document, path));
  if (!graph || tool === undefined || id !== `approval:${tool}` || outcome?.verdict !== 'broken') return null;
  const fix = approvalFix(graph, tool);
  if (fix) {
    return (
      <button
        type="button"
        className={LINK}
        onClick={() => session.document.editRoot((root) => changeAt(root, path, fix.apply))}
      >
        {fix.label}
      </button>
    );
  }
  if (own(graph.tools, tool)?.approvalWaivedWhen) return null;
  const editTool = (): void => {
    session.view.enterPath(path);
    session.view.focusOn({ type: 'tool', name: tool });
  };
  return (
    <button type="button" className={LINK} onClick={editTool}>
      Put an approval before every call, or say when {tool} needs none…
    </button>
  );
}
