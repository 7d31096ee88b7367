import { StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { showSimulator } from '../../session/view.ts';

export function SimulateButton(): ReactNode {
  return (
    <Button icon={StepForward} onClick={showSimulator}>
      Simulate
    </Button>
  );
}
