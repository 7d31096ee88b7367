import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Allowed } from '../common/account/Allowed.tsx';
import { ErrorBoundary } from '../common/ErrorBoundary.tsx';
import { setPanel, togglePanel, usePreferences } from '../common/preferences.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { CanvasToolbar } from './canvas/Toolbar.tsx';
import { EventList, QuotaList, RuleList, StateList, SubgraphList, ToolList } from './panels/build/lists.tsx';
import { Palette } from './panels/build/Palette.tsx';
import { Inspector } from './panels/inspector/Inspector.tsx';
import { ProblemCount, Problems } from './panels/problems/Problems.tsx';
import { RunPanel } from './panels/run/RunPanel.tsx';
import { ScenarioCount } from './panels/scenarios/ScenarioCount.tsx';
import { Resizer } from './Resizer.tsx';
import { useRun, useSession, useView } from './session/hooks.ts';
import type { BottomTab, SideTab } from './session/view.ts';

const ComparePanel = onDemand(async () => (await import('./panels/compare/ComparePanel.tsx')).ComparePanel);
const OpenQuestions = onDemand(async () => (await import('./panels/run/OpenQuestions.tsx')).OpenQuestions);
const Outline = onDemand(async () => (await import('./panels/outline/Outline.tsx')).Outline);
const RulesPanel = onDemand(async () => (await import('./panels/rules/RulesPanel.tsx')).RulesPanel);
const ScenariosPanel = onDemand(async () => (await import('./panels/scenarios/ScenariosPanel.tsx')).ScenariosPanel);
const SimulatorPanel = onDemand(async () => (await import('./panels/simulator/SimulatorPanel.tsx')).SimulatorPanel);
const Timeline = onDemand(async () => (await import('./panels/timeline/Timeline.tsx')).Timeline);

interface PanelTab<Value extends string> {
  value: Value;
  label: string;
  badge?: ReactNode;
  content: ReactNode;
}

const LEFT_TABS: PanelTab<'build' | 'outline'>[] = [
  {
    value: 'build',
    label: 'Build',
    content: (
      <>
        <Allowed to="edit">
          <Palette />
        </Allowed>
        <StateList />
        <ToolList />
        <EventList />
        <RuleList />
        <QuotaList />
        <SubgraphList />
      </>
    ),
  },
  { value: 'outline', label: 'Outline', content: <Outline /> },
];

const RIGHT_TABS: PanelTab<SideTab>[] = [
  { value: 'inspect', label: 'Inspect', content: <Inspector /> },
  { value: 'simulate', label: 'Simulate', content: <SimulatorPanel /> },
  { value: 'run', label: 'Run', content: <RunPanel /> },
  { value: 'rules', label: 'Rules', content: <RulesPanel /> },
  { value: 'compare', label: 'Compare', content: <ComparePanel /> },
];

const BOTTOM_TABS: PanelTab<BottomTab>[] = [
  { value: 'problems', label: 'Problems', badge: <ProblemCount />, content: <Problems /> },
  { value: 'timeline', label: 'Timeline', content: <Timeline /> },
  { value: 'scenarios', label: 'Scenarios', badge: <ScenarioCount />, content: <ScenariosPanel /> },
];

interface PanelTabsProps<Value extends string> {
  label: string;
  tabs: PanelTab<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A panel that is closed takes room only while its footer has something to show. */
function SidePanel<Value extends string>({
  side,
  footer,
  ...tabs
}: PanelTabsProps<Value> & { side: 'left' | 'right'; footer?: ReactNode }): ReactNode {
  const { size, open } = usePreferences((preferences) => preferences[side]);
  if (!open && !footer) return null;
  return (
    <aside
      id={`${side}-panel`}
      aria-label={tabs.label}
      className={`relative flex max-w-[40vw] shrink-0 flex-col bg-panel empty:hidden has-[>:only-child:empty]:hidden ${side === 'left' ? 'border-r' : 'border-l'}`}
      style={{ width: size }}
    >
      {open && (
        <Tabs {...tabs} className="flex-1">
          {contentOf(tabs.tabs, tabs.value)}
        </Tabs>
      )}
      {footer}
      {open && <Resizer side={side} />}
    </aside>
  );
}

function contentOf<Value extends string>(tabs: PanelTab<Value>[], value: Value): ReactNode {
  return <ErrorBoundary key={value}>{tabs.find((tab) => tab.value === value)?.content}</ErrorBoundary>;
}

export function LeftPanel(): ReactNode {
  const [tab, setTab] = useState<'build' | 'outline'>('build');
  return <SidePanel side="left" label="Parts of the graph" tabs={LEFT_TABS} value={tab} onChange={setTab} />;
}

export function RightPanel(): ReactNode {
  const session = useSession();
  const tab = useView((view) => view.sidePanel);
  const showsRun = useRun(({ source }) => source !== undefined);
  return (
    <SidePanel
      side="right"
      label="Details"
      tabs={RIGHT_TABS}
      value={tab}
      onChange={session.view.showSidePanel}
      footer={showsRun && <OpenQuestions />}
    />
  );
}

/** When this panel is collapsed, it still shows its tabs, the count of problems and the canvas's controls. */
export function BottomPanel(): ReactNode {
  const session = useSession();
  const { size, open } = usePreferences((preferences) => preferences.bottom);
  const tab = useView((view) => view.bottomPanel);
  const actions = (
    <>
      <CanvasToolbar />
      <span className="h-4 border-l" />
      <IconButton
        icon={open ? ChevronDown : ChevronUp}
        label={open ? 'Hide the bottom panel' : 'Show the bottom panel'}
        shortcut="\"
        onClick={() => togglePanel('bottom')}
      />
    </>
  );
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a tab is a click too
    <section
      aria-label="Problems and timeline"
      className="relative max-h-[60vh] shrink-0 border-t bg-panel"
      style={{ height: open ? size : undefined }}
      onClick={({ target }) =>
        target instanceof Element && target.closest('[role=tab]') && setPanel('bottom', { open: true })
      }
    >
      <Tabs
        label="Bottom panel"
        tabs={BOTTOM_TABS}
        value={tab}
        onChange={session.view.showBottomPanel}
        actions={actions}
        className="h-full"
      >
        {open && contentOf(BOTTOM_TABS, tab)}
      </Tabs>
      {open && <Resizer side="bottom" />}
    </section>
  );
}
