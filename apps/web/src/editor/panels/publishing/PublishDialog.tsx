import { LONGEST_REMARK, type PublishPreview } from '@interlock/shared';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { LoaderCircle, Rocket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { previewPublication, publishVersion, VERSIONS_KEY } from '../../../api/versions.ts';
import { useCan } from '../../../common/account/account.ts';
import { navigate, reportUrl } from '../../../common/navigation/route.ts';
import { SafeguardChanges } from '../../../common/publishing/SafeguardChanges.tsx';
import { SignOffs } from '../../../common/publishing/SignOffs.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Section.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useDocument, useSession } from '../../session/hooks.ts';
import { openLatestRevision } from '../../session/revisions.ts';
import type { Session } from '../../session/session.ts';
import { Findings } from '../../widgets/compare/Findings.tsx';
import { Gate, type Reasons } from './Gate.tsx';
import { NewerRevision } from './NewerRevision.tsx';

async function previewDraft(session: Session, signal: AbortSignal): Promise<PublishPreview> {
  await session.saving.flush();
  return previewPublication(session.graphId, session.saving.state.revision, signal);
}

/** Explains why the Publish button is disabled, if it is. The server checks again when the button is pressed. */
function whyCannotPublish(
  { revision, live, newer, obstacles }: PublishPreview,
  reasons: Reasons,
  mayPublish: boolean,
): string | undefined {
  if (newer) return `To publish revision ${revision} after all, open the newer one and restore it from History.`;
  if (live?.revision === revision) return `This revision is live, as version ${live.version}.`;
  if (obstacles.some(({ type }) => type !== 'unknown')) return 'It cannot be published until the checks pass.';
  if (!mayPublish) return 'Publishing needs the role “publish”.';
  return obstacles.every(({ name }) => reasons.get(name)?.trim()) ? undefined : 'Each override needs a reason.';
}

function consequence({ revision, live }: PublishPreview): string {
  return live
    ? `Revision ${revision} goes live in place of version ${live.version}.`
    : `Revision ${revision} goes live.`;
}

export function PublishDialog(): ReactNode {
  const session = useSession();
  const id = session.graphId;
  const name = useDocument(({ document }) => document.name);
  const mayPublish = useCan('publish');
  const client = useQueryClient();
  const [note, setNote] = useState('');
  const [reasons, setReasons] = useState<Reasons>(new Map());
  // The user publishes exactly what the preview shows, so it is fetched again only after a publication is refused.
  const {
    data: preview,
    error,
    refetch,
    isFetching,
  } = useQuery({
    queryKey: ['preview', id],
    queryFn: ({ signal }) => previewDraft(session, signal),
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
    retry: false,
  });
  const publication = useMutation({
    mutationFn: ({ revision, live, obstacles }: PublishPreview) => {
      const overrides = obstacles.map(({ name: rule }) => ({ rule, reason: reasons.get(rule) ?? '' }));
      return publishVersion(id, { revision, latest: revision, replaces: live?.version ?? null, note, overrides });
    },
    onSuccess: ({ version }) => {
      session.dialog.close();
      const action = { label: 'Open its report', onClick: () => navigate(reportUrl(id, version)) };
      toast(`Version ${version} is live.`, { tone: 'ok', action });
    },
    onError: () => void refetch(),
    onSettled: () => client.invalidateQueries({ queryKey: [VERSIONS_KEY] }),
  });
  const catchingUp = useMutation({
    mutationFn: () => openLatestRevision(session),
    onSuccess: () => {
      publication.reset();
      // The reasons are cleared, because they were given for the rules of the older revision.
      setReasons(new Map());
      return client.resetQueries({ queryKey: ['preview', id] });
    },
  });
  const newer = preview?.newer;
  const why = preview && whyCannotPublish(preview, reasons, mayPublish);
  // If a newer revision caused the refusal, the dialog shows that revision in place of the error.
  const failure = catchingUp.error ?? error ?? (newer ? undefined : publication.error);

  return (
    <Dialog
      wide
      title={`Publish “${name || 'Untitled graph'}”`}
      description="A published version never changes. Services run it while you go on editing the draft."
      onClose={session.dialog.close}
      footer={
        <>
          {failure && (
            <div className="w-full">
              <Notice tone="danger">{failure.message}</Notice>
            </div>
          )}
          <p role="status" className="min-w-0 flex-1 self-center text-muted text-xs">
            {why ?? (preview && consequence(preview))}
          </p>
          <Button onClick={session.dialog.close}>Cancel</Button>
          {newer && (
            <Button variant="primary" disabled={catchingUp.isPending} onClick={() => catchingUp.mutate()}>
              Open revision {newer.revision}
            </Button>
          )}
          <Button
            variant={newer ? 'secondary' : 'primary'}
            icon={Rocket}
            disabled={!preview || why !== undefined || isFetching || publication.isPending}
            onClick={() => preview && publication.mutate(preview)}
          >
            {publication.isPending ? 'Publishing…' : 'Publish'}
          </Button>
        </>
      }
    >
      {!preview && !error && (
        <p role="status" className="flex items-center gap-2 py-6 text-muted">
          <LoaderCircle aria-hidden size={14} className="animate-spin" />
          Proving the rules and playing the scenarios…
        </p>
      )}
      {preview && newer && (
        <div className="-mx-3">
          <NewerRevision shown={preview.revision} newer={newer} />
        </div>
      )}
      {preview && !newer && (
        <div className="-mx-3">
          <Gate preview={preview} reasons={reasons} onReasons={mayPublish ? setReasons : undefined} />
          <Differences preview={preview} />
          {preview.fingerprint && (
            <SignOffs
              graphId={id}
              revision={preview.revision}
              fingerprint={preview.fingerprint}
              onRefused={() => void refetch()}
            />
          )}
          {mayPublish && preview.live?.revision !== preview.revision && (
            <Section title="Note">
              <Field label="What this version changes, for its report" hideLabel>
                <TextInput
                  placeholder="What this version changes, for its report"
                  maxLength={LONGEST_REMARK}
                  value={note}
                  onChange={setNote}
                />
              </Field>
            </Section>
          )}
        </div>
      )}
    </Dialog>
  );
}

/** Shows how a revision differs from the live version: first in its safeguards, then in its behaviour. */
function Differences({ preview: { live, revision, safeguards, diff } }: { preview: PublishPreview }): ReactNode {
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
