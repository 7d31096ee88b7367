import { Import, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { useSession } from '../../session/hooks.ts';

export function ConnectionButtons(): ReactNode {
  const session = useSession();
  return (
    <div className="-mx-1.5 flex flex-col items-start gap-1">
      <Button size="sm" variant="ghost" icon={Import} onClick={() => session.dialog.open({ type: 'import-tools' })}>
        Import tools…
      </Button>
      <Button size="sm" variant="ghost" icon={Plug} onClick={() => session.dialog.open({ type: 'connections' })}>
        Connections…
      </Button>
    </div>
  );
}
