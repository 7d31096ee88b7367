import './report.css';
import type { Version } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { FileQuestion, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { getVersion, VERSIONS_KEY } from '../../api/versions.ts';
import { Time } from '../../common/listing/Table.tsx';
import { graphUrl, navigate, useRoute } from '../../common/navigation/route.ts';
import { graphAt } from '../../document/path.ts';
import { graphPaths } from '../../document/subgraphs.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Drawings } from './Drawings.tsx';
import { AuditTrail, Changes, Part, Rules, Safeguards, Scenarios, Signatures } from './parts.tsx';

/** The page at `/report/GRAPH/VERSION`. */
export function ReportPage(): ReactNode {
  const [, , graphId = '', number] = useRoute(({ path }) => path).split('/');
  const { data, error, dataUpdatedAt } = useQuery({
    queryKey: [VERSIONS_KEY, graphId, Number(number)],
    queryFn: () => getVersion(graphId, Number(number)),
  });
  return (
    <main className="report mx-auto flex max-w-4xl flex-col gap-7 px-4 py-8 sm:px-8 print:block print:max-w-none print:p-0">
      {data && <Report version={data} asOf={dataUpdatedAt} />}
      {!data && error && (
        <EmptyState icon={FileQuestion} title="This report cannot be shown">
          {error.message}
        </EmptyState>
      )}
    </main>
  );
}

function Report({ version, asOf }: { version: Version; asOf: number }): ReactNode {
  const { graphId, document, fingerprint, authors, publishedAt, publishedBy, note } = version;
  const name = version.name || 'Untitled graph';
  const facts: [string, ReactNode][] = [
    [
      'Published',
      <>
        <Time key="at" at={publishedAt} /> by {publishedBy.name}, from revision {version.revision}
      </>,
    ],
    ['Note', note],
    ['Edited by', authors.map((author) => author.name).join(', ')],
    [
      'Fingerprint',
      <code key="fingerprint" className="text-xs">
        {fingerprint}
      </code>,
    ],
    [
      'As of',
      <>
        <Time key="at" at={asOf} />. Times are in {Intl.DateTimeFormat().resolvedOptions().timeZone}.
      </>,
    ],
  ];
  return (
    <>
      <title>{`${name}, version ${version.version} · Interlock`}</title>
      <header className="flex flex-col gap-3">
        <div className="flex flex-wrap items-center gap-2">
          <h1 className="font-semibold text-2xl tracking-tight wrap-anywhere">
            {name}, version {version.version}
          </h1>
          <Badge tone={version.live ? 'ok' : 'neutral'}>{version.live ? 'Live' : 'Not live'}</Badge>
          <span className="ml-auto flex gap-2 print:hidden">
            <Button onClick={() => navigate(graphUrl(graphId))}>Open the draft</Button>
            <Button variant="primary" icon={Printer} onClick={() => window.print()}>
              Print
            </Button>
          </span>
        </div>
        {document.description && <p className="text-muted wrap-anywhere">{document.description}</p>}
        <dl className="grid grid-cols-[6rem_1fr] items-baseline gap-y-1">
          {facts.map(
            ([term, value]) =>
              value && (
                <div key={term} className="contents">
                  <dt className="text-muted">{term}</dt>
                  <dd className="wrap-anywhere">{value}</dd>
                </div>
              ),
          )}
        </dl>
      </header>
      <Part title="The graph">
        {graphPaths(document).map((path) => (
          <Drawings
            key={path.join('/')}
            graph={graphAt(document, path) ?? document}
            root={document}
            caption={[name, ...path].join(' / ')}
          />
        ))}
      </Part>
      <Rules version={version} />
      <Safeguards version={version} />
      <Changes version={version} />
      <Signatures version={version} />
      <Scenarios version={version} />
      <AuditTrail version={version} />
    </>
  );
}
