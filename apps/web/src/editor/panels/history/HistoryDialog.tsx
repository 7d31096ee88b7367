import type { RevisionSummary, VersionSummary } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import { listRevisions } from '../../../api/graphs.ts';
import { useCan } from '../../../common/account/account.ts';
import { PagedTable } from '../../../common/listing/Table.tsx';
import { usePages } from '../../../common/listing/use-pages.ts';
import { Link } from '../../../common/navigation/Link.tsx';
import { reportUrl } from '../../../common/navigation/route.ts';
import { MoveRunsDialog } from '../../../common/runs/MoveRunsDialog.tsx';
import { formatTime } from '../../../common/words.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Section } from '../../../ui/Section.tsx';
import { useSaving, useSession } from '../../session/hooks.ts';
import { useVersions } from '../../session/queries.ts';
import { restore } from '../../session/revisions.ts';
import type { Session } from '../../session/session.ts';
import { ReinstateDialog } from './ReinstateDialog.tsx';

export function HistoryDialog(): ReactNode {
  const session = useSession();
  const id = session.graphId;
  const latest = useSaving((state) => state.revision);
  const versions = useVersions();
  const revisions = usePages(['history', id, latest], (cursor) => listRevisions(id, cursor), { enabled: latest > 0 });
  const [reinstated, reinstate] = useState<VersionSummary>();
  const [movedTo, moveTo] = useState<number>();
  if (movedTo) return <MoveRunsDialog graphId={id} version={movedTo} onClose={() => moveTo(undefined)} />;
  if (reinstated) return <ReinstateDialog summary={reinstated} onClose={() => reinstate(undefined)} />;
  return (
    <Dialog
      wide
      title="History"
      description="Every edit is kept. Restoring one changes only the draft."
      onClose={session.dialog.close}
    >
      <div className="-mx-3">
        <Section title="Published versions">
          <PagedTable
            label="Versions"
            columns={['Version', 'Published', 'Actions']}
            pages={versions}
            row={(version) => (
              <VersionRow
                key={version.version}
                summary={version}
                onReinstate={() => reinstate(version)}
                onMoveRuns={() => moveTo(version.version)}
              />
            )}
            empty={
              <EmptyState title="Never published">
                Publish the draft, and services get a version that stays put.
              </EmptyState>
            }
          />
        </Section>
        <Section title="Revisions" hint={latest === 0 && 'This template is saved once you change or run it.'}>
          {latest > 0 && (
            <PagedTable
              label="Revisions"
              columns={['Revision', 'What changed', 'Actions']}
              pages={revisions}
              row={(revision) => <RevisionRow key={revision.revision} summary={revision} />}
              empty={null}
            />
          )}
        </Section>
      </div>
    </Dialog>
  );
}

interface VersionRowProps {
  summary: VersionSummary;
  onReinstate: () => void;
  onMoveRuns: () => void;
}

function VersionRow({ summary, onReinstate, onMoveRuns }: VersionRowProps): ReactNode {
  const { graphId, version, revision, live, note, publishedAt, publishedBy } = summary;
  const mayPublish = useCan('publish');
  return (
    <tr>
      <td className="w-44">
        <span className="mr-2 font-medium">Version {version}</span>
        {live && <Badge tone="ok">Live</Badge>}
      </td>
      <td className="wrap-anywhere">
        {formatTime(publishedAt)} · {publishedBy.name} · revision {revision} ·{' '}
        <Link to={reportUrl(graphId, version)} className="underline">
          Report
        </Link>
        {note && <p className="text-muted text-xs">{note}</p>}
      </td>
      <Actions revision={revision}>
        {mayPublish && live && version > 1 && (
          <Button size="sm" onClick={onMoveRuns}>
            Move runs…
          </Button>
        )}
        {mayPublish && !live && (
          <Button size="sm" onClick={onReinstate}>
            Make live
          </Button>
        )}
      </Actions>
    </tr>
  );
}

function RevisionRow({ summary }: { summary: RevisionSummary }): ReactNode {
  const { revision, updatedAt, savedBy, cosmetic, restoredFrom, edits = [] } = summary;
  const isDraft = useSaving((state) => state.revision === revision);
  const facts = [
    formatTime(updatedAt),
    savedBy.kind !== 'local' && savedBy.name,
    restoredFrom && `restored from ${restoredFrom}`,
    cosmetic && 'same behaviour',
  ];
  return (
    <tr>
      <td className="w-44">
        <span className="mr-2">Revision {revision}</span>
        {isDraft && <Badge tone="accent">Draft</Badge>}
      </td>
      <td className="wrap-anywhere">
        {edits.map((edit) => (
          <p key={edit}>{edit}</p>
        ))}
        <p className="text-muted text-xs">{facts.filter(Boolean).join(' · ')}</p>
      </td>
      <Actions revision={revision} />
    </tr>
  );
}

function compare(session: Session, revision: number): void {
  session.comparison.compareWith(revision);
  session.view.showSidePanel('compare');
  session.dialog.close();
}

function Actions({ revision, children }: { revision: number; children?: ReactNode }): ReactNode {
  const session = useSession();
  const isEarlier = useSaving((state) => revision < state.revision);
  const mayEdit = useCan('edit');
  return (
    <td className="w-60">
      <div className="flex gap-1.5">
        {isEarlier && (
          <Button size="sm" onClick={() => compare(session, revision)}>
            Compare
          </Button>
        )}
        {isEarlier && mayEdit && (
          <Button size="sm" onClick={() => restore(session, revision)}>
            Restore
          </Button>
        )}
        {children}
      </div>
    </td>
  );
}
