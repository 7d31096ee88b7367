import type { Permission } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Locked } from '../../ui/Locked.tsx';
import { useCan } from './account.ts';

interface AllowedProps {
  to: Permission;
  children: ReactNode;
}

/** Hides its children from users who lack the permission. */
export function Allowed({ to, children }: AllowedProps): ReactNode {
  return useCan(to) && children;
}

/** Shows a form to everyone, but disables it for users who lack the permission. */
export function LockedUnlessAllowed({ to, children }: AllowedProps): ReactNode {
  return <Locked when={!useCan(to)}>{children}</Locked>;
}
