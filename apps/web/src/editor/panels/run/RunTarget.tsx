import { compile, type Plan } from '@interlock/engine';
import type { GraphDocument } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { getRevision } from '../../../api/graphs.ts';
import { Field } from '../../../ui/Field.tsx';
import { Select } from '../../../ui/Select.tsx';
import { useLiveVersion } from '../../session/queries.ts';

interface Published {
  version: number;
  revision: number;
  document: GraphDocument;
  plan?: Plan;
}

interface RunTarget {
  /** This is set when the user has chosen to run the live version in place of the draft. */
  published?: Published;
  /** The control that chooses between the draft and the live version, if there is a live version. */
  picker: ReactNode;
}

export function useRunTarget(): RunTarget {
  const live = useLiveVersion();
  const [wantsLive, setWantsLive] = useState(false);
  const { data, error } = useQuery({
    queryKey: ['published', live?.graphId, live?.version],
    queryFn: async () => {
      if (!live) return null;
      const { document } = await getRevision(live.graphId, live.revision);
      return { version: live.version, revision: live.revision, document, plan: compile(document).plan };
    },
    enabled: wantsLive,
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
  });
  const published = (wantsLive && data) || undefined;
  const picker = live && (
    <Field label="What to run" error={error?.message} className="mb-2.5">
      <Select
        value={published ? 'live' : 'draft'}
        options={[
          { value: 'draft', label: 'The draft' },
          { value: 'live', label: `Version ${live.version}, which services run` },
        ]}
        onChange={(chosen) => setWantsLive(chosen === 'live')}
      />
    </Field>
  );
  return { published, picker };
}
