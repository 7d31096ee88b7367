import { LONGEST_REMARK, type VersionSummary } from '@interlock/shared';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { reinstateVersion, VERSIONS_KEY } from '../../../api/versions.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Field } from '../../../ui/Field.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';

export function ReinstateDialog({ summary, onClose }: { summary: VersionSummary; onClose: () => void }): ReactNode {
  const { graphId, version } = summary;
  const [reason, setReason] = useState('');
  const client = useQueryClient();
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => reinstateVersion(graphId, version, reason),
    onSuccess: () => client.invalidateQueries({ queryKey: [VERSIONS_KEY] }).then(onClose),
  });
  return (
    <Dialog
      title={`Make version ${version} live?`}
      description="New runs start on it at once, under its own rules. Runs that have started keep their version, and the draft stays as it is."
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" disabled={isPending} onClick={() => mutate()}>
            Make live
          </Button>
        </>
      }
    >
      <Field label="Reason" hint="It goes into the audit log." error={error?.message}>
        <TextInput maxLength={LONGEST_REMARK} value={reason} onChange={setReason} />
      </Field>
    </Dialog>
  );
}
