import type { ReactNode } from 'react';
import { Button } from '../../../../ui/Button.tsx';

interface ModeToggleProps {
  label: string;
  /** What the plain control is called, such as `sentence`. */
  plain: string;
  isPlain: boolean;
  canBePlain: boolean;
  onClick: () => void;
}

/** Switches a setting between its plain control and an expression. */
export function ModeToggle({ label, plain, isPlain, canBePlain, onClick }: ModeToggleProps): ReactNode {
  const other = isPlain ? 'expression' : plain;
  return (
    <Button
      size="sm"
      variant="ghost"
      className="-my-1 -mr-1 font-normal"
      aria-label={`${label}: edit as ${other}`}
      disabled={!canBePlain}
      title={canBePlain ? undefined : `This expression says more than a ${plain} can`}
      onClick={onClick}
    >
      Edit as {other}
    </Button>
  );
}
