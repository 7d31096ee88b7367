import { ArrowLeft, type LucideIcon, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { IconButton } from '../../../../ui/IconButton.tsx';
import { keepFocusInInspector } from './navigation.ts';

interface HeaderProps {
  title: string;
  icon: LucideIcon;
  hint?: string;
  back?: { label: string; action: () => void };
  remove?: { label: string; action: () => void };
}

/** Scrolls a newly opened form to its top, wherever the previous form was scrolled to. */
function showFromTop(header: HTMLElement | null): void {
  header?.closest('[role=tabpanel]')?.scrollTo({ top: 0 });
}

export function Header({ title, icon: Icon, hint, back, remove }: HeaderProps): ReactNode {
  return (
    <div ref={showFromTop} className="flex min-h-11 items-center gap-2 border-line border-b py-1.5 pr-2 pl-3">
      <span className="grid size-7 shrink-0 place-items-center rounded-md bg-sunken text-muted">
        <Icon aria-hidden size={15} />
      </span>
      <div className="min-w-0 flex-1">
        <h2 className="font-semibold leading-4">{title}</h2>
        {hint && (
          <p title={hint} className="truncate text-faint text-xs">
            {hint}
          </p>
        )}
      </div>
      {back && (
        <Button size="sm" variant="ghost" icon={ArrowLeft} className="max-w-1/2" onClick={back.action}>
          <span className="truncate">{back.label}</span>
        </Button>
      )}
      {remove && (
        <IconButton
          icon={Trash2}
          label={remove.label}
          onClick={() => {
            keepFocusInInspector();
            remove.action();
          }}
        />
      )}
    </div>
  );
}
