import type { GraphDocument } from '@interlock/shared';
import { useMutation } from '@tanstack/react-query';
import { Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../../state/session.ts';
import { Button } from '../../ui/Button.tsx';
import { Allowed } from '../accounts/Allowed.tsx';
import { createAndOpen } from '../files/create.ts';
import { chooseFileToImport } from '../files/importer.ts';
import { NeedsBadges } from './NeedsBadges.tsx';
import { contentsOf, SavedGraphs } from './SavedGraphs.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import { BLANK_GRAPH, TEMPLATES } from './templates.ts';

export function Gallery(): ReactNode {
  const isLocal = useSession(({ caller }) => caller?.kind === 'local');
  const creation = useMutation({ mutationFn: createAndOpen });
  const create = (document: GraphDocument): void => {
    if (!creation.isPending) creation.mutate(document);
  };
  return (
    <main className="mx-auto flex max-w-7xl flex-col gap-8 px-8 py-10">
      <div className="flex flex-wrap items-end gap-2">
        <div className="min-w-72 flex-1">
          <h1 className="font-semibold text-2xl tracking-tight">Agent graphs for what can’t be undone</h1>
          <p className="mt-1 text-muted">
            Draw the steps, set the rules, and run it against a sandbox bank.
            {isLocal && ' No key or account is needed.'}
          </p>
        </div>
        <Allowed to="edit">
          <Button icon={Upload} onClick={chooseFileToImport} title="Or drop a file here, or paste its text">
            Import
          </Button>
          <Button variant="primary" icon={Plus} onClick={() => create(BLANK_GRAPH)}>
            Blank graph
          </Button>
        </Allowed>
      </div>
      <Allowed to="edit">
        <section aria-labelledby="templates">
          <div className="mb-3 flex items-baseline justify-between">
            <h2 id="templates" className="font-semibold">
              Start from a template
            </h2>
            <a href="#saved" className="rounded-sm text-accent hover:underline">
              Go to your graphs
            </a>
          </div>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(200px,1fr))] gap-4">
            {TEMPLATES.map((template) => (
              <TemplateCard key={template.name} template={template} onOpen={() => create(template)} />
            ))}
          </ul>
        </section>
      </Allowed>
      <SavedGraphs />
    </main>
  );
}

function TemplateCard({ template, onOpen }: { template: GraphDocument; onOpen: () => void }): ReactNode {
  return (
    <li className="relative flex flex-col overflow-hidden rounded-xl border bg-panel shadow-card transition hover:border-accent hover:shadow-pop">
      <div className="h-40 border-b bg-sunken/60 p-3">
        <Thumbnail document={template} />
      </div>
      <div className="flex flex-1 flex-col gap-1 p-3">
        <h3 className="font-semibold">
          <button type="button" className="rounded-sm text-left after:absolute after:inset-0" onClick={onOpen}>
            {template.name}
          </button>
        </h3>
        <p className="flex-1 text-muted text-xs">{template.description}</p>
        <NeedsBadges document={template} />
        <p className="mt-1 text-2xs text-faint">{contentsOf(template)}</p>
      </div>
    </li>
  );
}
