import { type LucideIcon, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/IconButton.tsx';
import { keepFocusInInspector } from './navigation.ts';

interface HeaderProps {
  title: string;
  icon: LucideIcon;
  hint?: string;
  remove?: { label: string; action: () => void };
}

export function Header({ title, icon: Icon, hint, remove }: HeaderProps): ReactNode {
  return (
    <div className="flex min-h-11 items-center gap-2 border-line border-b py-1.5 pr-2 pl-3">
      <span className="grid size-7 shrink-0 place-items-center rounded-md bg-sunken text-muted">
        <Icon aria-hidden size={15} />
      </span>
      <div className="min-w-0 flex-1">
        <h2 className="font-semibold leading-4">{title}</h2>
        {hint && <p className="text-faint text-xs">{hint}</p>}
      </div>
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
