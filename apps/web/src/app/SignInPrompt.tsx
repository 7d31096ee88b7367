import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { loadAccount, useAccount } from '../common/account/account.ts';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { onDemand } from '../ui/on-demand.tsx';

const SignIn = onDemand(async () => (await import('../common/account/SignIn.tsx')).SignIn);

/** Shows the sign-in form, or the reason that the server could not say who the user is. */
export function SignInPrompt(): ReactNode {
  const { caller, needsSignIn, failure } = useAccount();
  if (needsSignIn) return <SignIn />;
  if (caller || !failure) return null;
  return (
    <main className="grid h-dvh place-items-center">
      <EmptyState
        icon={CloudOff}
        title="Interlock cannot be opened"
        action={<Button onClick={loadAccount}>Try again</Button>}
      >
        {failure}
      </EmptyState>
    </main>
  );
}
