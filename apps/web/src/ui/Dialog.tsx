import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { cx } from './cx.ts';

interface DialogProps {
  onClose: () => void;
  title: string;
  description?: ReactNode;
  /** The dialog's buttons, with the main one last. */
  footer?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

export function Dialog({ onClose, title, description, footer, wide, children }: DialogProps): ReactNode {
  const opener = useRef<Element>(null);
  return (
    <Primitive.Root open onOpenChange={(isOpen) => isOpen || onClose()}>
      <Primitive.Portal>
        <Primitive.Overlay data-backdrop className="fixed inset-0 z-40 bg-black/40" />
        <Primitive.Content
          {...(!description && { 'aria-describedby': undefined })}
          // Radix returns the focus only to its own trigger element, and these dialogs have none, so the opener is
          // remembered here.
          onOpenAutoFocus={() => {
            opener.current = document.activeElement;
          }}
          onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
          className={cx(
            'popup fixed top-[10vh] left-1/2 flex max-h-[80vh] w-[calc(100vw-2rem)] -translate-x-1/2 flex-col gap-3 rounded-xl py-4 outline-none',
            wide ? 'max-w-3xl' : 'max-w-md',
          )}
        >
          <div className="flex flex-col gap-1 pr-12 pl-4">
            <Primitive.Title className="font-semibold text-[15px] wrap-anywhere">{title}</Primitive.Title>
            {description && (
              <Primitive.Description className="text-muted wrap-anywhere">{description}</Primitive.Description>
            )}
          </div>
          {children && <div className="relative min-h-0 overflow-auto px-4 py-1">{children}</div>}
          {footer && <div className="flex flex-wrap justify-end gap-2 px-4">{footer}</div>}
          <Primitive.Close
            aria-label="Close"
            className="absolute top-3 right-3 grid size-7 place-items-center rounded-md text-muted hover:bg-sunken"
          >
            <X aria-hidden size={15} />
          </Primitive.Close>
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
