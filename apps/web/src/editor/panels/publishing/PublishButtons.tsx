import { History, Rocket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '../../../common/account/account.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { useSession } from '../../session/hooks.ts';
import { useLiveVersion } from '../../session/queries.ts';

export function PublishButtons(): ReactNode {
  const session = useSession();
  const live = useLiveVersion();
  // Someone who may only edit can still open the dialog, to see what blocks publishing.
  const mayOpen = [useCan('publish'), useCan('edit')].includes(true);
  return (
    <>
      <IconButton label="History" icon={History} onClick={() => session.dialog.open({ type: 'history' })} />
      {mayOpen && (
        <Button icon={Rocket} className="mr-1" onClick={() => session.dialog.open({ type: 'publish' })}>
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
