import type { GraphDocument } from '@interlock/shared';
import { useIsFetching } from '@tanstack/react-query';
import { Brain, LayoutTemplate, Plug, Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Allowed } from '../../common/account/Allowed.tsx';
import { useAccount } from '../../common/account/account.ts';
import { createAndOpen } from '../../common/files/create.ts';
import { editedTemplates } from '../../common/files/drafts.ts';
import { chooseFileToImport } from '../../common/files/importer.ts';
import { TEMPLATES } from '../../common/files/templates.ts';
import { navigate, templateUrl } from '../../common/navigation/route.ts';
import { needsOf } from '../../document/needs.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { PageBody } from '../../ui/PageBody.tsx';
import { CARD_GRID, contentsOf, GraphCard, Thumbnail } from './GraphCard.tsx';
import { SavedGraphs } from './SavedGraphs.tsx';
import { BLANK_GRAPH } from './templates.ts';

function goToTemplates(): void {
  const heading = document.getElementById('templates');
  heading?.scrollIntoView();
  heading?.focus();
}

export function Gallery(): ReactNode {
  const isLocal = useAccount(({ caller }) => caller?.kind === 'local');
  return (
    <PageBody
      title="Agent graphs for what can’t be undone"
      hint={`Draw the steps, set the rules, and run it in a sandbox.${isLocal ? ' No key or account is needed.' : ''}`}
      actions={
        <Allowed to="edit">
          <Button variant="ghost" icon={LayoutTemplate} onClick={goToTemplates}>
            Templates
          </Button>
          <Button icon={Upload} onClick={chooseFileToImport} title="Or drop a file here, or paste its text">
            Import
          </Button>
          <Button variant="primary" icon={Plus} onClick={() => createAndOpen(BLANK_GRAPH)}>
            Blank graph
          </Button>
        </Allowed>
      }
    >
      <SavedGraphs>
        <Allowed to="edit">
          <Templates />
        </Allowed>
      </SavedGraphs>
    </PageBody>
  );
}

function Templates(): ReactNode {
  // The drafts are read again whenever the list of graphs is, since a save may have ended one.
  useIsFetching({ queryKey: ['graphs'] });
  const edited = editedTemplates();
  return (
    <section aria-labelledby="templates">
      <h2 id="templates" tabIndex={-1} className="mb-3 scroll-mt-4 font-semibold outline-none">
        Start from a template
      </h2>
      <ul className={CARD_GRID}>
        {[...TEMPLATES].map(([name, template]) => (
          <TemplateCard key={name} name={name} template={template} isEdited={edited.has(name)} />
        ))}
      </ul>
    </section>
  );
}

interface TemplateCardProps {
  name: string;
  template: GraphDocument;
  isEdited: boolean;
}

function TemplateCard({ name, template, isEdited }: TemplateCardProps): ReactNode {
  const { nodes, rules = [], scenarios = [] } = template;
  return (
    <GraphCard picture={<Thumbnail document={template} />}>
      <h3 className="font-semibold">
        <button
          type="button"
          className="rounded-sm text-left after:absolute after:inset-0"
          onClick={() => navigate(templateUrl(name))}
        >
          {template.name}
        </button>{' '}
        {isEdited && <Badge tone="warn">Unsaved edits</Badge>}
      </h3>
      <p className="flex-1 text-muted text-xs">{template.description}</p>
      <NeedsBadges document={template} />
      <p className="mt-1 text-2xs text-faint">
        {contentsOf({ nodes: nodes.length, rules: rules.length, scenarios: scenarios.length })}
      </p>
    </GraphCard>
  );
}

/** Shows what has to be configured for a live run. In the sandbox, every template runs as it is. */
function NeedsBadges({ document }: { document: GraphDocument }): ReactNode {
  const { connections, models, canDoWithoutModels } = needsOf(document);
  const needsModel = models.length > 0 && !canDoWithoutModels;
  return (
    <p className="mt-1 flex flex-wrap gap-1">
      {!needsModel && connections.length === 0 && <Badge tone="ok">Runs as is</Badge>}
      {needsModel && <Badge icon={Brain}>Live: needs a model</Badge>}
      {models.length > 0 && !needsModel && <Badge icon={Brain}>Model optional</Badge>}
      {connections.map((name) => (
        <Badge key={name} icon={Plug}>
          Live: needs “{name}”
        </Badge>
      ))}
    </p>
  );
}
