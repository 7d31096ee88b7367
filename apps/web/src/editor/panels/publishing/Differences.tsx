import type { PublishPreview } from '@interlock/shared';
import type { ReactNode } from 'react';
import { SafeguardChanges } from '../../../common/publishing/SafeguardChanges.tsx';
import { Section } from '../../../ui/Section.tsx';
import { useSession } from '../../session/hooks.ts';
import { Findings } from '../../widgets/compare/Findings.tsx';

/** Shows how a revision differs from the live version: first in its safeguards, then in its behaviour. */
export function Differences({ preview: { live, revision, safeguards, diff } }: { preview: PublishPreview }): ReactNode {
  const session = useSession();
  if (!live || !diff || live.revision === revision) return null;
  return (
    <>
      <Section
        title={`Rules and safeguards, against version ${live.version}`}
        hint={safeguards.length === 0 && 'None was removed or changed.'}
      >
        {safeguards.length > 0 && <SafeguardChanges changes={safeguards} />}
      </Section>
      <Findings report={diff} onShow={session.dialog.close} />
    </>
  );
}
