import { Import, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { showOverlay } from '../../session/dialog.ts';

export function ConnectionButtons(): ReactNode {
  return (
    <div className="-mx-1.5 flex flex-col items-start gap-1">
      <Button size="sm" variant="ghost" icon={Import} onClick={() => showOverlay({ type: 'import-tools' })}>
        Import tools…
      </Button>
      <Button size="sm" variant="ghost" icon={Plug} onClick={() => showOverlay({ type: 'connections' })}>
        Connections…
      </Button>
    </div>
  );
}
