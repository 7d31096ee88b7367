import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { checkServer, onServerBack, UNREACHABLE, useOutage } from '../api/outage.ts';
import { reloadPage } from '../common/reload.ts';
import { Button } from '../ui/Button.tsx';
import { useMissingCode } from '../ui/on-demand.tsx';

async function importAgain(): Promise<void> {
  const tried = useMissingCode.getState().missing;
  await Promise.all(tried.map((load) => load()));
  useMissingCode.setState(({ missing }) => ({ missing: missing.filter((load) => !tried.includes(load)) }));
}

onServerBack(() => Promise.allSettled([importAgain()]));

// Vite asks for a part's style sheet only once, so a second import would show the part without it. Only a reload helps.
window.addEventListener(
  'error',
  ({ target }) => {
    if (!(target instanceof HTMLLinkElement) || target.rel !== 'stylesheet') return;
    useMissingCode.setState(({ missing }) => ({ missing: [...missing, () => Promise.reject(new Error(target.href))] }));
  },
  { capture: true },
);

/**
 * Some browsers remember a failed import until the page is reloaded, and an upgraded server no longer has the old
 * files. So the page is reloaded if a second import fails too, but only when the server is there to deliver it.
 */
async function tryAgain(): Promise<void> {
  if (await checkServer()) await importAgain().catch(reloadPage);
}

/** Says that code which was needed did not arrive. The rest of the page goes on working. */
export function MissingCode(): ReactNode {
  const isMissing = useMissingCode(({ missing }) => missing.length > 0);
  const isDown = useOutage((outage) => outage.isDown);
  if (!isMissing) return null;
  return (
    <div
      role="alert"
      className="popup pointer-events-auto fixed bottom-14 left-1/2 z-70 flex w-max max-w-[min(32rem,100vw-2rem)] -translate-x-1/2 items-center gap-2 py-1.5 pr-1.5 pl-3"
    >
      <TriangleAlert aria-hidden size={15} className="shrink-0 text-warn" />
      <p className="mr-1">
        A part of Interlock did not load. {isDown ? UNREACHABLE : 'Trying again may reload the page.'} Your edits are
        kept.
      </p>
      <Button size="sm" variant="primary" onClick={tryAgain}>
        Try again
      </Button>
    </div>
  );
}
