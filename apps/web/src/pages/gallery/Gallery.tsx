import type { GraphDocument } from '@interlock/shared';
import { useMutation } from '@tanstack/react-query';
import { Brain, Plug, Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Allowed } from '../../common/account/Allowed.tsx';
import { useAccount } from '../../common/account/account.ts';
import { frameOf, SceneSvg, THEME_COLOURS } from '../../common/drawing/SceneSvg.tsx';
import { useStaticScene } from '../../common/drawing/use-static-scene.ts';
import { createAndOpen } from '../../common/files/create.ts';
import { chooseFileToImport } from '../../common/files/importer.ts';
import { needsOf } from '../../document/needs.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { PageBody } from '../../ui/PageBody.tsx';
import { contentsOf, SavedGraphs } from './SavedGraphs.tsx';
import { BLANK_GRAPH, TEMPLATES } from './templates.ts';

export function Gallery(): ReactNode {
  const isLocal = useAccount(({ caller }) => caller?.kind === 'local');
  const creation = useMutation({ mutationFn: createAndOpen });
  const create = (document: GraphDocument): void => {
    if (!creation.isPending) creation.mutate(document);
  };
  return (
    <PageBody
      title="Agent graphs for what can’t be undone"
      hint={`Draw the steps, set the rules, and run it against a sandbox bank.${isLocal ? ' No key or account is needed.' : ''}`}
      actions={
        <Allowed to="edit">
          <Button icon={Upload} onClick={chooseFileToImport} title="Or drop a file here, or paste its text">
            Import
          </Button>
          <Button variant="primary" icon={Plus} onClick={() => create(BLANK_GRAPH)}>
            Blank graph
          </Button>
        </Allowed>
      }
    >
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
    </PageBody>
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

/** A small drawing of the graph, laid out as it will be when opened. */
function Thumbnail({ document }: { document: GraphDocument }): ReactNode {
  const scene = useStaticScene(document);
  const { x, y, width, height } = frameOf(scene);
  return (
    <svg aria-hidden="true" viewBox={`${x} ${y} ${width} ${height}`} className="size-full">
      <SceneSvg scene={scene} colours={THEME_COLOURS} />
    </svg>
  );
}

/** Shows what has to be configured before a template can run for real. */
function NeedsBadges({ document }: { document: GraphDocument }): ReactNode {
  const { connections, models, canDoWithoutModels } = needsOf(document);
  const needsModel = models.length > 0 && !canDoWithoutModels;
  return (
    <p className="mt-1 flex flex-wrap gap-1">
      {!needsModel && connections.length === 0 && <Badge tone="ok">Runs as is</Badge>}
      {needsModel && (
        <Badge tone="warn" icon={Brain}>
          Needs a model
        </Badge>
      )}
      {models.length > 0 && !needsModel && <Badge icon={Brain}>Model optional</Badge>}
      {connections.map((name) => (
        <Badge key={name} tone="warn" icon={Plug}>
          Needs a “{name}” connection
        </Badge>
      ))}
    </p>
  );
}
