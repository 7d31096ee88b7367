import { LIMITS } from '@interlock/shared';
import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { type Api, readOpenApi } from '../../../document/import-tools/openapi.ts';
import { Button } from '../../../ui/Button.tsx';
import { Message } from '../../../ui/Field.tsx';
import { reporting } from '../../../ui/on-demand.tsx';

const loadYaml = reporting(() => import('yaml'));

async function readFile(file: File): Promise<Api> {
  if (file.size > LIMITS.bytes) throw new Error(`It is larger than the limit of ${LIMITS.bytes / 2 ** 20} MB.`);
  // The reader would fetch this code itself, but could not offer another try if that failed.
  if (!file.name.endsWith('.json')) await loadYaml();
  return readOpenApi(await file.text());
}

/** Accepts an OpenAPI file, chosen or dropped. The file is read in the browser and never uploaded. */
export function OpenApiSource({ onRead }: { onRead: (api: Api | undefined) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const reading = useMutation({ mutationFn: readFile, onSettled: onRead });
  const read = (files: FileList | null): void => void (files?.[0] && reading.mutate(files[0]));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same by keyboard
    <div
      className="flex flex-col gap-2 rounded-lg border border-line-strong border-dashed p-2.5"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        read(event.dataTransfer.files);
      }}
    >
      <div className="flex items-center gap-2.5">
        <Button icon={FileUp} onClick={() => input.current?.click()}>
          Choose a file…
        </Button>
        <span className="truncate text-muted text-xs">
          {reading.isPending ? 'Reading…' : (reading.variables?.name ?? 'Or drop it here: OpenAPI 3, as JSON or YAML.')}
        </span>
      </div>
      <input
        ref={input}
        type="file"
        hidden
        accept=".json,.yaml,.yml"
        onChange={({ target }) => {
          read(target.files);
          target.value = '';
        }}
      />
      <div role="alert" className="empty:hidden">
        {reading.error && <Message tone="error">It cannot be read. {reading.error.message}</Message>}
      </div>
    </div>
  );
}
