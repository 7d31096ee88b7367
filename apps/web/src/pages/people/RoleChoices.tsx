import type { Permission } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Checkbox } from '../../ui/Checkbox.tsx';

const MEANINGS: Record<Permission, string> = {
  view: 'See graphs, runs and the audit log.',
  edit: 'Change drafts. Includes view.',
  publish: 'Publish and sign off versions. Includes view.',
  run: 'Start and cancel runs.',
  answer: 'Answer questions and approvals.',
  signal: 'Send the events that runs wait for.',
  admin: 'Manage people and API keys.',
};

export const isPermission = (role: string): role is Permission => Object.hasOwn(MEANINGS, role);

interface RoleChoicesProps<Role extends string> {
  legend: string;
  offered: readonly Role[];
  /** The chosen roles. Any that this control does not offer are left unchanged. */
  roles: Role[];
  onChange: (roles: Role[]) => void;
}

export function RoleChoices<Role extends string>({
  legend,
  offered,
  roles,
  onChange,
}: RoleChoicesProps<Role>): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-medium text-muted text-xs">{legend}</legend>
      <div className="grid gap-x-3 gap-y-1 sm:grid-cols-2">
        {offered.map((role) => (
          <Checkbox
            key={role}
            label={role}
            hint={isPermission(role) ? MEANINGS[role] : undefined}
            checked={roles.includes(role)}
            onChange={(isOn) => onChange(isOn ? [...roles, role] : roles.filter((other) => other !== role))}
          />
        ))}
      </div>
    </fieldset>
  );
}
