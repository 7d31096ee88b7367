import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { type ReactNode, useContext } from 'react';
import { Button } from './Button.tsx';
import { Rewording } from './current-words.ts';
import type { ShownToast } from './toast.tsx';

const ICONS = {
  neutral: <Info aria-hidden size={15} className="text-muted" />,
  ok: <CircleCheck aria-hidden size={15} className="text-ok" />,
  danger: <CircleAlert aria-hidden size={15} className="text-danger" />,
};

/** Shows the toasts just below the top bar, where they cover no control. */
export function ToastList({ shown, dismiss }: { shown: ShownToast[]; dismiss: (id: number) => void }): ReactNode {
  const reword = useContext(Rewording);
  return (
    <Toast.Provider>
      {shown.map(({ id, message, tone = 'neutral', action }) => (
        <Toast.Root
          key={id}
          duration={tone === 'danger' ? Number.POSITIVE_INFINITY : 5000}
          onOpenChange={() => dismiss(id)}
          className="popup pointer-events-auto flex items-start gap-2 py-1.5 pr-1.5 pl-3"
        >
          <span className="mt-1">{ICONS[tone]}</span>
          <Toast.Description className="min-w-0 flex-1 whitespace-pre-line py-0.5 wrap-anywhere">
            {reword(message)}
          </Toast.Description>
          {action && (
            <Toast.Action altText={action.label} asChild>
              <Button size="sm" onClick={action.onClick}>
                {action.label}
              </Button>
            </Toast.Action>
          )}
          <Toast.Close
            aria-label="Dismiss"
            className="grid size-6 shrink-0 place-items-center rounded-md text-muted hover:bg-sunken"
          >
            <X aria-hidden size={14} />
          </Toast.Close>
        </Toast.Root>
      ))}
      <Toast.Viewport className="pointer-events-none fixed top-14 left-1/2 z-60 flex w-max max-w-lg -translate-x-1/2 flex-col items-center gap-2" />
    </Toast.Provider>
  );
}
