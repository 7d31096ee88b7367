import { StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { useSession } from '../../session/hooks.ts';

export function SimulateButton(): ReactNode {
  const session = useSession();
  return (
    <Button icon={StepForward} onClick={session.view.showSimulator}>
      Simulate
    </Button>
  );
}
