import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '../../state/session.ts';
import { useView } from '../../state/view.ts';
import { Button } from '../../ui/Button.tsx';
import { useReach } from './mode.ts';
import { useRefreshWithRun } from './queries.ts';
import { useRunInUrl } from './useRunInUrl.ts';
import { sentenceCase } from './words.ts';

/** Opens the Run panel. Being there as long as a graph is open, it also keeps up with the run while the panel is not. */
export function RunButton(): ReactNode {
  useRunInUrl();
  useRefreshWithRun();
  const { mode } = useReach();
  const canRun = useCan('run');
  if (!canRun) return null;
  return (
    <Button variant="primary" icon={Play} onClick={() => useView.setState({ sidePanel: 'run' })}>
      Run{' '}
      {mode && (
        <span className="rounded border border-on-accent/40 px-1 text-2xs leading-3.5">{sentenceCase(mode)}</span>
      )}
    </Button>
  );
}
