import { useEffect } from 'react';
import { toast } from '../../ui/toast.tsx';
import { useDocument } from './document.ts';
import { openRun } from './real-run.ts';
import { clearRun, useRun } from './run.ts';
import { useView } from './view.ts';

function writeParameter(runId: string | undefined): void {
  const url = new URL(location.href);
  if (runId === undefined) url.searchParams.delete('run');
  else url.searchParams.set('run', runId);
  history.replaceState(history.state, '', url);
}

/** Keeps the real run on show in `?run=`, so that a reload or a link shows it again. */
export function useRunInUrl(): void {
  const graphId = useDocument(({ id }) => id);
  useEffect(() => {
    if (graphId === '') return;
    const runId = new URLSearchParams(location.search).get('run');
    if (runId !== null) {
      openRun(runId).then(
        () => useView.setState({ sidePanel: 'run' }),
        (error: Error) => toast(`The run in this link cannot be shown. ${error.message}`),
      );
    }
    const unsubscribe = useRun.subscribe(({ source }, before) => {
      if (source !== before.source) writeParameter(source?.type === 'real' ? source.run.id : undefined);
    });
    return () => {
      unsubscribe();
      clearRun();
    };
  }, [graphId]);
}
