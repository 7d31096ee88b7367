import { StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { showSimulator } from '../../state/view.ts';
import { Button } from '../../ui/Button.tsx';

export function SimulateButton(): ReactNode {
  return (
    <Button icon={StepForward} onClick={showSimulator}>
      Simulate
    </Button>
  );
}
