import { type ReactNode, useCallback } from 'react';
import { ErrorBoundary } from '../common/ErrorBoundary.tsx';
import { loadPatternMatcher } from '../document/re2-on-demand.ts';
import { preloadAll, reporting } from '../ui/on-demand.tsx';
import { useFirstUse } from '../ui/use-first-use.ts';
import { useKeyboard } from './commands/use-keyboard.ts';
import { Dialogs } from './Dialogs.tsx';
import { BottomPanel, LeftPanel, RightPanel } from './Panels.tsx';
import { ComparisonChip } from './panels/compare/marks.tsx';
import { BrokenRuleBar } from './panels/rules/BrokenRuleBar.tsx';
import { Stage } from './Stage.tsx';
import { useDocument, useSession, useView } from './session/hooks.ts';
import type { Session } from './session/session.ts';
import { TopBar } from './TopBar.tsx';
import { useAddress } from './use-address.ts';
import { useRefreshWithRun } from './use-run-sync.ts';

/** Fetches the code that was left out of the first load. */
async function completeEditor(session: Session): Promise<void> {
  const loadPatterns = reporting(() => loadPatternMatcher().then(session.analysis.recheckErrors));
  await Promise.allSettled([loadPatterns(), preloadAll()]);
  performance.mark('the rest is loaded');
}

export function Editor(): ReactNode {
  const session = useSession();
  const name = useDocument(({ document }) => document.name);
  const path = useView((view) => view.path.join('/'));
  useKeyboard();
  useAddress();
  useRefreshWithRun();
  useFirstUse(useCallback(() => completeEditor(session), [session]));
  return (
    <div className="flex h-dvh flex-col overflow-hidden">
      <title>{`${name || 'Untitled graph'} · Interlock`}</title>
      <TopBar />
      <div className="flex min-h-0 flex-1">
        <LeftPanel />
        <main className="flex min-w-0 flex-1 flex-col">
          <div className="relative min-h-0 flex-1">
            <ErrorBoundary key={path}>
              <Stage />
            </ErrorBoundary>
            <ComparisonChip />
          </div>
          <BrokenRuleBar />
          <BottomPanel />
        </main>
        <RightPanel />
      </div>
      <Dialogs />
    </div>
  );
}
