import { nameOfRuleByPlace, readDraft } from '@interlock/engine';
import {
  type Diagnostic,
  type GraphDocument,
  sentenceCase,
  spaced,
  titleOfField,
  titleOfNode,
  titleOfSubgraph,
  titleOfTool,
} from '@interlock/shared';
import { CircleAlert, Play, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { announce } from '../../../common/announce.ts';
import { type Fix, fixesFor } from '../../../document/fixes.ts';
import { changeAt, graphAt } from '../../../document/path.ts';
import { withoutSubject } from '../../../document/problem-words.ts';
import { findNode, namesOf } from '../../../document/subjects.ts';
import { Button } from '../../../ui/Button.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useDocument, useSession } from '../../session/hooks.ts';
import { playCounterexample } from '../../session/play-counterexample.ts';
import type { Session } from '../../session/session.ts';

const PAGE = 100;
const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** Lists diagnostics, errors first. Each links to its location, and offers a quick fix if there is one. */
export function ProblemList({ diagnostics }: { diagnostics: Diagnostic[] }): ReactNode {
  const root = useDocument(({ document }) => document);
  const [shown, setShown] = useState(PAGE);
  const sorted = diagnostics.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  return (
    <ul aria-label="Problems" className="p-1.5">
      {[...sorted.slice(0, shown).entries()].map(([index, problem]) => (
        <Problem key={index} problem={problem} graph={graphAt(root, problem.subgraph ?? []) ?? root} />
      ))}
      {sorted.length > shown && (
        <li className="p-1.5">
          <Button size="sm" onClick={() => setShown(shown + PAGE)}>
            Show more
          </Button>
        </li>
      )}
    </ul>
  );
}

const TITLES = {
  rule: (id: string, graph: GraphDocument): string => {
    const rule = graph.rules?.find((candidate) => candidate.id === id);
    return sentenceCase(rule ? nameOfRuleByPlace(rule, graph).replace(/^the /, '') : id);
  },
  quota: (name: string): string => `Quota ${spaced(name)}`,
  event: (name: string): string => `Event ${spaced(name)}`,
  tool: titleOfTool,
  field: (name: string, { state }: GraphDocument): string => sentenceCase(titleOfField(name, state?.[name])),
};

/** Finds the node or definition that a diagnostic is about, and a function that reveals it. */
function placeOf(session: Session, problem: Diagnostic, graph: GraphDocument): { name?: string; show: () => void } {
  const node = problem.node === undefined ? undefined : findNode(graph, problem.node);
  if (node) return { name: titleOfNode(node), show: () => session.view.revealNode(node.id) };
  for (const type of ['rule', 'quota', 'event', 'tool', 'field'] as const) {
    const name = problem[type];
    if (name !== undefined && namesOf(graph, type).includes(name))
      return { name: TITLES[type](name, graph), show: () => session.view.focusOn({ type, name }) };
  }
  return { show: () => session.view.selectNodes([]) };
}

function Problem({ problem, graph }: { problem: Diagnostic; graph: GraphDocument }): ReactNode {
  const session = useSession();
  const { code, node, port, subgraph = [], counterexample } = problem;
  const { name, show } = placeOf(session, problem, graph);
  const around = subgraph.slice(-1).map((inner) => titleOfSubgraph(inner, graph));
  const where = [...around, name ?? 'Graph'].join(' › ');
  const Icon = isError(problem) ? CircleAlert : TriangleAlert;

  function goThere(): void {
    session.view.enterPath(subgraph);
    show();
    session.view.showSidePanel('inspect');
  }

  function mend({ apply }: Fix): void {
    const mended = changeAt(session.document.root, subgraph, apply);
    // The value of a misspelt key may not suit the right one, and such a graph could be neither drawn nor saved.
    const { document, diagnostics } = readDraft(mended);
    if (document) {
      session.document.editRoot(() => mended);
      announce('Fixed');
    } else toast(`Nothing was changed, since that would give another error. ${diagnostics[0]?.message}`);
  }

  return (
    <li className="flex items-start gap-2 rounded-md pr-0.5 hover:bg-sunken">
      <button type="button" className="flex min-w-0 flex-1 gap-2 rounded-md p-1.5 text-left text-xs" onClick={goThere}>
        <Icon
          aria-label={problem.severity}
          role="img"
          size={14}
          className={`mt-px shrink-0 ${isError(problem) ? 'text-danger' : 'text-warn'}`}
        />
        <span title={where} className="w-32 shrink-0 truncate font-medium">
          {where}
        </span>
        <span className="min-w-0 text-muted wrap-anywhere">{withoutSubject(problem)}</span>
      </button>
      {counterexample && (
        <Button size="sm" className="mt-0.5" icon={Play} onClick={() => playCounterexample(session, counterexample)}>
          Show me
        </Button>
      )}
      <Allowed to="edit">
        {fixesFor(graph, problem).map((fix) => (
          <Button key={fix.label} size="sm" className="mt-0.5 max-w-64" title={fix.label} onClick={() => mend(fix)}>
            <span className="truncate">{fix.label}</span>
          </Button>
        ))}
        {code === 'unwired-port' && node !== undefined && port !== undefined && (
          <Button
            size="sm"
            className="mt-0.5"
            onClick={() => {
              goThere();
              session.dialog.open({ type: 'node', exit: { from: node, port } });
            }}
          >
            Connect…
          </Button>
        )}
      </Allowed>
    </li>
  );
}
