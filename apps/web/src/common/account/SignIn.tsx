import { useMutation } from '@tanstack/react-query';
import { Dialog } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { signIn, useAccount } from './account.ts';

/**
 * The sign-in form. It covers the page without unmounting it, and is a dialog so that it takes the focus from any
 * other.
 */
export function SignIn(): ReactNode {
  const wasSignedIn = useAccount(({ caller }) => caller !== undefined);
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const { mutate, error, isPending } = useMutation({ mutationFn: signIn, gcTime: 0 });
  return (
    <Dialog.Root open>
      <Dialog.Portal>
        <Dialog.Content
          className="touch fixed inset-0 z-60 overflow-auto bg-canvas px-4 pt-[14vh] outline-none"
          // When a session ends, the user may be typing. Those keys must not fill in or send this form.
          onOpenAutoFocus={(event) => {
            if (!wasSignedIn || !(event.target instanceof HTMLElement)) return;
            event.preventDefault();
            event.target.focus();
          }}
          // Keys stop here, so that the editor's shortcuts do not act on the hidden page.
          onKeyDown={(event) => event.stopPropagation()}
        >
          {!wasSignedIn && <title>Sign in · Interlock</title>}
          <form
            className="mx-auto flex max-w-sm flex-col gap-4 rounded-xl border bg-panel p-6 shadow-card"
            onSubmit={(event) => {
              event.preventDefault();
              mutate({ email, password });
            }}
          >
            <img src="/icon.svg" alt="" className="size-8" />
            <div>
              <Dialog.Title asChild>
                <h1 className="font-semibold text-lg tracking-tight">
                  {wasSignedIn ? 'Sign in again' : 'Sign in to Interlock'}
                </h1>
              </Dialog.Title>
              <Dialog.Description className="mt-1 text-muted">
                {wasSignedIn
                  ? 'Your session has ended. Your work is kept, and goes on where you left it.'
                  : 'An admin gives you an account, and a new password if you lose yours.'}
              </Dialog.Description>
            </div>
            <Field label="Email">
              <TextInput type="email" autoComplete="username" required value={email} onChange={setEmail} />
            </Field>
            <Field label="Password">
              <TextInput
                type="password"
                autoComplete="current-password"
                required
                value={password}
                onChange={setPassword}
              />
            </Field>
            {error && <Notice tone="danger">{error.message}</Notice>}
            <Button type="submit" variant="primary" disabled={isPending}>
              Sign in
            </Button>
          </form>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
