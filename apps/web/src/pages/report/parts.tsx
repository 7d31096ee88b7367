import { compile, describeSafeguards } from '@interlock/engine';
import type { Version } from '@interlock/shared';
import { type ReactNode, useMemo } from 'react';
import { listAudit } from '../../api/lists.ts';
import { withMoney } from '../../common/digits.ts';
import { counted } from '../../common/drawing/describe.ts';
import { PagedTable, Table, Time } from '../../common/listing/Table.tsx';
import { usePages } from '../../common/listing/use-pages.ts';
import { SafeguardChanges } from '../../common/publishing/SafeguardChanges.tsx';
import { SignOffBadge, SignOffForm } from '../../common/publishing/SignOffs.tsx';
import { AuthorsNote, RuleSentence } from '../../common/rules/RuleSentence.tsx';
import { type RuleRow, ruleRows } from '../../common/rules/rules.ts';
import { VERDICTS } from '../../common/rules/verdicts.ts';
import { plainInput, sentenceCase } from '../../common/words.ts';
import { graphAt } from '../../document/path.ts';
import { graphPaths } from '../../document/subgraphs.ts';
import { Badge } from '../../ui/Badge.tsx';
import { EntryRow } from '../audit/EntryRow.tsx';

interface Props {
  version: Version;
}

export function Part({ title, lead, children }: { title: string; lead?: string; children?: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="space-y-2 print:mt-6">
      <h2 className="break-after-avoid font-semibold text-[15px]">{title}</h2>
      {lead && <p className="not-last:break-after-avoid text-muted">{lead}</p>}
      {children}
    </section>
  );
}

export function Rules({ version }: Props): ReactNode {
  const rows = useMemo(() => ruleRows(version.document, compile(version.document).plan, version), [version]);
  const verdicts = new Set(rows.flatMap(({ outcome }) => (outcome ? VERDICTS[outcome.verdict] : [])));
  const legend = [...verdicts].map(({ label, meaning }) => `${label}: ${meaning}`).join(' ');
  if (rows.length === 0) return <Part title="Rules" lead="This version has no rules." />;
  return (
    <Part title="Rules" lead={`The verdicts that the server reached when it published this version. ${legend}`}>
      <Table label="Rules" columns={['Rule', 'Verdict']}>
        {rows.map((row) => (
          <Rule key={row.key} row={row} version={version} />
        ))}
      </Table>
    </Part>
  );
}

function Rule({ row: { key, words, note, outcome, neverApplies }, version }: Props & { row: RuleRow }): ReactNode {
  const look = outcome && VERDICTS[outcome.verdict];
  const override = version.overrides.find((one) => one.rule === outcome?.id);
  return (
    <tr>
      <td className="wrap-anywhere">
        <RuleSentence words={words} />
        <AuthorsNote note={note} />
        <p className="text-muted text-xs">
          <code>{key}</code>
        </p>
        {neverApplies && <p className="text-warn text-xs">It never applies, so it holds trivially.</p>}
        {override && (
          <p className="text-warn text-xs">
            {outcome?.reason} Overridden by {version.publishedBy.name}: “{override.reason}”
          </p>
        )}
      </td>
      <td className="w-24">
        <Badge tone={look?.tone} icon={look?.icon}>
          {look?.label ?? 'Not in use'}
        </Badge>
      </td>
    </tr>
  );
}

export function Safeguards({ version: { document } }: Props): ReactNode {
  const sentences = graphPaths(document).flatMap((path) =>
    describeSafeguards(graphAt(document, path) ?? document).map((sentence) => ({ sentence, path })),
  );
  if (sentences.length === 0) return null;
  return (
    <Part title="Waits, approvers and undos">
      <ul className="list-disc space-y-1 pl-5">
        {[...sentences.entries()].map(([index, { sentence, path }]) => (
          <li key={index} className="wrap-anywhere">
            {sentence}
            {path.length > 0 && <span className="text-muted text-xs"> In {path.join(' / ')}</span>}
          </li>
        ))}
      </ul>
    </Part>
  );
}

export function Changes({ version: { replaced, safeguards } }: Props): ReactNode {
  if (replaced === undefined) return null;
  const title = `Rules and safeguards, against version ${replaced}`;
  if (safeguards.length === 0) return <Part title={title} lead="None was removed or changed." />;
  return (
    <Part title={title}>
      <SafeguardChanges changes={safeguards} />
    </Part>
  );
}

export function Signatures({ version: { graphId, revision, signOffs } }: Props): ReactNode {
  const isReviewed = signOffs.some(({ byAuthor }) => !byAuthor);
  return (
    <Part title="Sign-offs" lead={isReviewed ? undefined : 'No reviewer has signed this version off.'}>
      {signOffs.length > 0 && (
        <Table label="Sign-offs" columns={['When', 'Who', 'What they checked', 'Standing']}>
          {signOffs.map((signOff) => (
            <tr key={signOff.id}>
              <td className="w-px">
                <Time at={signOff.at} />
              </td>
              <td>{signOff.who.name}</td>
              <td className="wrap-anywhere">{signOff.note}</td>
              <td className="w-24">
                <SignOffBadge signOff={signOff} />
              </td>
            </tr>
          ))}
        </Table>
      )}
      <SignOffForm graphId={graphId} revision={revision} signOffs={signOffs} />
    </Part>
  );
}

export function Scenarios({ version: { scenarios, coverage, document } }: Props): ReactNode {
  if (scenarios.length === 0) return <Part title="Scenarios" lead="This version has no scenarios." />;
  const lead = `Played on the engine with scripted replies. Together they take ${coverage.covered} of ${counted(coverage.total, 'edge')}.`;
  return (
    <Part title="Scenarios" lead={lead}>
      <Table label="Scenarios" columns={['Scenario', 'Input', 'The run', 'Result']}>
        {[...scenarios.entries()].map(([index, { name, status, passed }]) => (
          <tr key={index}>
            <td className="wrap-anywhere">{name}</td>
            <td className="text-muted wrap-anywhere">
              {plainInput({ input: withMoney(document.scenarios?.[index]?.input ?? {}, document.state) })}
            </td>
            <td className="whitespace-nowrap">{sentenceCase(status)}</td>
            <td className="w-24">
              <Badge tone={passed ? 'ok' : 'danger'}>{passed ? 'Passed' : 'Failed'}</Badge>
            </td>
          </tr>
        ))}
      </Table>
    </Part>
  );
}

export function AuditTrail({ version: { graphId, version } }: Props): ReactNode {
  const query = { graphId, version: String(version), limit: '200' };
  const pages = usePages(['audit', query], (cursor) => listAudit({ ...query, cursor }));
  const extent = pages.showMore ? `Only the newest ${pages.items?.length} entries are listed.` : 'Newest first.';
  return (
    <Part title="Audit trail" lead={`Its publication, and every answer given in its runs. ${extent}`}>
      <PagedTable
        label="Audit trail"
        columns={['When', 'Who', 'What']}
        pages={pages}
        row={(entry) => <EntryRow key={entry.id} entry={entry} />}
        empty={null}
      />
    </Part>
  );
}
