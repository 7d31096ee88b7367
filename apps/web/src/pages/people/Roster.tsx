import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { isPermission } from './RoleChoices.tsx';

interface RosterProps {
  title: string;
  hint: string;
  action: ReactNode;
  error: Error | null;
  children: ReactNode;
}

/** A titled list of people or API keys, with their roles. */
export function Roster({ title, hint, action, error, children }: RosterProps): ReactNode {
  return (
    <section aria-label={title} className="flex flex-col gap-3">
      <div className="flex items-end gap-4">
        <div className="flex-1">
          <h2 className="font-semibold text-base">{title}</h2>
          <p className="text-muted">{hint}</p>
        </div>
        {action}
      </div>
      {error && <Notice tone="danger">{error.message}</Notice>}
      <ul className="divide-y rounded-xl border bg-panel empty:hidden">{children}</ul>
    </section>
  );
}

interface RosterRowProps {
  name: string;
  about: ReactNode;
  roles: string[];
  /** Why the roles of this person or key no longer apply, if they do not. */
  inactiveReason?: string;
  /** The actions for this row. */
  children: ReactNode;
}

export function RosterRow({ name, about, roles, inactiveReason, children }: RosterRowProps): ReactNode {
  return (
    <li className="grid grid-cols-[1fr_auto] items-center gap-x-3 gap-y-1.5 py-2.5 pr-2 pl-4 sm:grid-cols-[1fr_1fr_5rem]">
      <div className="min-w-0 wrap-anywhere">
        <p className="font-medium">{name}</p>
        <p className="text-muted text-xs">{about}</p>
      </div>
      <p className="flex flex-wrap gap-1 max-sm:row-start-2">
        {inactiveReason ? (
          <Badge tone="warn">{inactiveReason}</Badge>
        ) : (
          roles.map((role) => (
            <Badge key={role} tone={isPermission(role) ? 'neutral' : 'accent'}>
              {role}
            </Badge>
          ))
        )}
      </p>
      <div className="flex justify-end">{children}</div>
    </li>
  );
}
