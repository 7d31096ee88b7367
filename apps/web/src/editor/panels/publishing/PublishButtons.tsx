import { History, Rocket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '../../../common/account/account.ts';
import { useLiveVersion } from '../../../common/publishing/queries.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { showOverlay } from '../../session/dialog.ts';

export function PublishButtons(): ReactNode {
  const live = useLiveVersion();
  // An editor may see what stands in the way of publishing.
  const mayOpen = [useCan('publish'), useCan('edit')].includes(true);
  return (
    <>
      <IconButton label="History" icon={History} onClick={() => showOverlay({ type: 'history' })} />
      {mayOpen && (
        <Button icon={Rocket} className="mr-1" onClick={() => showOverlay({ type: 'publish' })}>
          Publish{' '}
          {live && (
            <Badge tone="ok" title={`Services run version ${live.version}.`}>
              v{live.version}
            </Badge>
          )}
        </Button>
      )}
    </>
  );
}
