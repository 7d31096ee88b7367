import { LONGEST_REMARK, type SignOff } from '@interlock/shared';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Signature } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { getReview, signOff, VERSIONS_KEY } from '../../api/versions.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Field, Message } from '../../ui/Field.tsx';
import { Section } from '../../ui/Section.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { useAccount, useCan } from '../account/account.ts';
import { Time } from '../listing/Table.tsx';

interface Subject {
  graphId: string;
  revision: number;
}

interface SignOffsProps extends Subject {
  fingerprint: string;
  onRefused: () => void;
}

/**
 * Lists who has signed off the draft. It starts collapsed on a server without accounts, where only the author can sign.
 */
export function SignOffs({ graphId, revision, fingerprint, onRefused }: SignOffsProps): ReactNode {
  const isAlone = useAccount(({ caller }) => caller?.kind === 'local');
  const { data: review, error } = useQuery({
    queryKey: [VERSIONS_KEY, graphId, 'review', revision],
    queryFn: () => getReview(graphId, revision),
  });
  const { signOffs = [], lapsed = [] } = review ?? {};
  return (
    <Section
      title="Sign-offs"
      collapsible={isAlone}
      defaultOpen={signOffs.length > 0}
      hint={`For the fingerprint ${fingerprint.slice(0, 12)}. A sign-off lapses when behaviour or a rule changes, and not when cards move.`}
    >
      {error && <Message tone="error">{error.message}</Message>}
      {review && (
        <>
          {!signOffs.some(({ byAuthor }) => !byAuthor) && (
            <Message tone="warning">No reviewer has signed this off.</Message>
          )}
          <ul aria-label="Sign-offs" className="flex flex-col gap-1.5 empty:hidden">
            {[...signOffs, ...lapsed].map((one) => (
              <li key={one.id} className="wrap-anywhere">
                <span className="mr-2 font-medium">{one.who.name}</span>
                {lapsed.includes(one) ? (
                  <Badge tone="warn">Lapsed: for revision {one.revision}</Badge>
                ) : (
                  <SignOffBadge signOff={one} />
                )}
                <span className="ml-2 text-faint text-xs">
                  <Time at={one.at} />
                </span>
                {one.note && <p className="text-muted text-xs">{one.note}</p>}
              </li>
            ))}
          </ul>
          <SignOffForm
            graphId={graphId}
            revision={revision}
            latest={revision}
            signOffs={signOffs}
            onRefused={onRefused}
          />
        </>
      )}
    </Section>
  );
}

export function SignOffBadge({ signOff: { byAuthor } }: { signOff: SignOff }): ReactNode {
  return byAuthor ? <Badge>Author, not a review</Badge> : <Badge tone="ok">Reviewed</Badge>;
}

interface SignOffFormProps extends Subject {
  signOffs: SignOff[];
  /**
   * If this is given, the sign-off is refused unless it is still the latest revision. It is left out for a published
   * version.
   */
  latest?: number;
  onRefused?: () => void;
}

/** The sign-off form, which is shown to people who may sign and have not yet done so. */
export function SignOffForm({ graphId, revision, latest, signOffs, onRefused }: SignOffFormProps): ReactNode {
  const [note, setNote] = useState('');
  const client = useQueryClient();
  const maySign = useCan('publish');
  const hasSigned = useAccount(({ caller }) => signOffs.some(({ who }) => who.id === caller?.id));
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => signOff(graphId, revision, { latest, note }),
    onError: onRefused,
    onSuccess: () => client.invalidateQueries({ queryKey: [VERSIONS_KEY] }),
  });
  if (!maySign || hasSigned) return null;
  return (
    <div className="flex items-start gap-2 print:hidden">
      <Field label="What you checked" hideLabel error={error?.message} className="flex-1">
        <TextInput placeholder="What you checked" maxLength={LONGEST_REMARK} value={note} onChange={setNote} />
      </Field>
      <Button icon={Signature} disabled={isPending} onClick={() => mutate()}>
        Sign off
      </Button>
    </div>
  );
}
