import { type ReactNode, useEffect } from 'react';
import { Guard } from '../common/Guard.tsx';
import { isRoomy, setPanel } from '../common/preferences.ts';
import { loadPatternMatcher } from '../document/re2-on-demand.ts';
import { loadTheRest } from '../ui/on-demand.tsx';
import { useFirstUse } from '../ui/use-first-use.ts';
import { Canvas } from './canvas/Canvas.tsx';
import { useKeyboard } from './commands/use-keyboard.ts';
import { Overlays } from './Dialogs.tsx';
import { BottomPanel, LeftPanel, RightPanel } from './Panels.tsx';
import { ComparisonChip } from './panels/compare/ComparisonChip.tsx';
import { BrokenRuleBar } from './panels/rules/BrokenRuleBar.tsx';
import { analyseAgain } from './session/analysis.ts';
import { useDocument } from './session/document.ts';
import { useView } from './session/view.ts';
import { TopBar } from './TopBar.tsx';

/** Fetches the code that opening a graph did without. */
async function completeEditor(): Promise<void> {
  await Promise.allSettled([loadPatternMatcher().then(analyseAgain), loadTheRest()]);
  performance.mark('the rest is loaded');
}

export function Editor(): ReactNode {
  const name = useDocument(({ document }) => document.name);
  const path = useView((view) => view.path.join('/'));
  useKeyboard();
  useFirstUse(completeEditor);
  useEffect(
    () =>
      // Whoever asks for something in a panel means it to be seen.
      useView.subscribe((view, before) => {
        if (view.sidePanel !== before.sidePanel || (view.focus && view.focus !== before.focus))
          setPanel('right', { open: true });
        // A run turns to the timeline by itself, which in a low window would shrink the graph past reading.
        const isWanted = view.bottomPanel !== 'timeline' || isRoomy();
        if (view.bottomPanel !== before.bottomPanel && isWanted) setPanel('bottom', { open: true });
      }),
    [],
  );
  return (
    <div className="flex h-dvh flex-col overflow-hidden">
      <title>{`${name || 'Untitled graph'} · Interlock`}</title>
      <TopBar />
      <div className="flex min-h-0 flex-1">
        <LeftPanel />
        <main className="flex min-w-0 flex-1 flex-col">
          <div className="relative min-h-0 flex-1">
            <Guard key={path}>
              <Canvas />
            </Guard>
            <ComparisonChip />
          </div>
          <BrokenRuleBar />
          <BottomPanel />
        </main>
        <RightPanel />
      </div>
      <Overlays />
    </div>
  );
}
