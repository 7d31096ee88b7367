import type { ReactNode } from 'react';
import { Field } from '../../../ui/Field.tsx';
import { Select } from '../../../ui/Select.tsx';
import { useSession } from '../../session/hooks.ts';
import { useLiveVersion } from '../../session/queries.ts';
import type { NextRun } from './mode.ts';

/** Chooses among the draft in the sandbox, the draft live, and the live version, if more than one of them can run. */
export function RunTarget({ mode, published, error, mayGoLive }: NextRun): ReactNode {
  const session = useSession();
  const live = useLiveVersion();
  if (!live && !mayGoLive) return null;
  return (
    <Field label="What to run" error={error?.message} className="mb-2.5">
      <Select
        value={published ? 'published' : mode}
        options={[
          { value: 'sandbox', label: 'The draft, in the sandbox' },
          ...(mayGoLive ? [{ value: 'live' as const, label: 'The draft, live' }] : []),
          ...(live ? [{ value: 'published' as const, label: `Version ${live.version}, which services run` }] : []),
        ]}
        onChange={session.realRun.choose}
      />
    </Field>
  );
}
