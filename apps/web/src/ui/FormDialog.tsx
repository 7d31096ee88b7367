import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Message } from './Field.tsx';

interface FormDialogProps {
  title: string;
  description?: ReactNode;
  /** The label of the main button. */
  action: string;
  danger?: boolean;
  /** If this throws, the dialog shows the error and stays open. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** A dialog that sends one request, and closes when it succeeds. */
export function FormDialog({ action, danger, onSubmit, onClose, children, ...heading }: FormDialogProps): ReactNode {
  const id = useId();
  const { mutate, error, isPending } = useMutation({ mutationFn: onSubmit, onSuccess: onClose });
  const footer = (
    <>
      {error && (
        <div role="alert" className="w-full">
          <Message tone="error">{error.message}</Message>
        </div>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={id} variant={danger ? 'danger' : 'primary'} disabled={isPending}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog {...heading} onClose={onClose} footer={footer}>
      <form
        id={id}
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isPending) mutate();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
