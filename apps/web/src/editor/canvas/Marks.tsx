import type { Change, Diagnostic } from '@interlock/shared';
import { memo, type ReactNode, useMemo } from 'react';
import type { Scene } from '../../common/drawing/scene.ts';
import { groupBy } from '../../common/drawing/structure.ts';
import {
  useCanvas,
  useComparison,
  useDiagnostics,
  useRules,
  useRun,
  useRunPrefix,
  useSession,
  useStore,
  useView,
} from '../session/hooks.ts';
import { cardFor, tookEdge } from '../session/run-overlay.ts';
import { boxesOf, dots, lines, rectangles } from './svg-paths.ts';

/** Draws the path of the current run, and a halo around the card that it has reached. */
export const RunMarks = memo(function RunMarks({ scene }: { scene: Scene }): ReactNode {
  const session = useSession();
  const { overlay } = useRun();
  const prefix = useRunPrefix();
  const stateOf = (id: string): string => overlay.nodes.get(prefix + id)?.state ?? '';
  const visited = [...scene.cards.keys()].filter(stateOf);
  const taken = scene.links.filter(({ from, port, to }) =>
    tookEdge(overlay, session.document.root, prefix + from, port, to),
  );
  const active = boxesOf(scene, [cardFor(overlay.active ?? '', prefix)]);
  return (
    <svg aria-hidden="true">
      <path data-mark="taken" d={lines(scene, taken)} />
      <path
        data-mark="rewound"
        d={lines(
          scene,
          taken.filter(({ from }) => overlay.rewound.has(prefix + from)),
        )}
      />
      {[...groupBy(visited, stateOf)].map(([state, ids]) => (
        <path key={state} data-run={state} d={rectangles(boxesOf(scene, ids))} />
      ))}
      <path data-mark="active" d={rectangles(active)} />
    </svg>
  );
});

/** Outlines the cards that are selected, edited or not covered, and puts a dot on those that have a problem. */
export function CardMarks({ scene }: { scene: Scene }): ReactNode {
  const selected = useView(({ selection }) => selection.nodes);
  const { outlined, dotted } = useMarkedCards(scene.cards);
  return (
    <>
      {Object.entries({ ...outlined, selected }).map(([mark, ids]) => (
        <path key={mark} data-mark={mark} d={rectangles(boxesOf(scene, ids))} />
      ))}
      {Object.entries(dotted).map(([mark, ids]) => (
        <path
          key={mark}
          data-mark={mark}
          d={dots(boxesOf(scene, ids).map(({ x, y, width }) => ({ x: x + width, y })))}
        />
      ))}
    </>
  );
}

/** Maps each mark to the ids of the cards that have it. */
type Marked = Record<string, string[]>;

function useMarkedCards(cards: Scene['cards']): { outlined: Marked; dotted: Marked } {
  const session = useSession();
  const path = useView((view) => view.path);
  const diagnostics = useDiagnostics();
  const rules = useRules();
  const covered = useStore(session.scenarios, ({ painted }) => (path.length === 0 ? painted?.entered : undefined));
  const changes = useComparison(({ found }) => found?.report.changes);
  return useMemo(() => {
    const isHere = (subgraph: string[] = []): boolean => subgraph.join('/') === path.join('/');
    const having = (wanted: Diagnostic['severity']): string[] =>
      diagnostics.flatMap(({ severity, subgraph, node }) => (severity === wanted && isHere(subgraph) && node) || []);
    const broken = rules.flatMap((rule) => (rule.outcome?.verdict === 'broken' && isHere(rule.path) ? rule.nodes : []));
    const edited = (wanted: Change['type']): string[] =>
      changes?.flatMap(({ part, type, subgraph, name }) =>
        part === 'node' && type === wanted && isHere(subgraph) ? name : [],
      ) ?? [];
    const uncovered = covered ? [...cards.keys()].filter((id) => !covered.has(id)) : [];
    return {
      outlined: { uncovered, added: edited('added'), changed: edited('changed') },
      dotted: { warning: having('warning'), error: [...having('error'), ...broken] },
    };
  }, [cards, path, diagnostics, rules, covered, changes]);
}

/** Shows the label of the card under the pointer at a readable size. */
export function PointedAt({ scene }: { scene: Scene }): ReactNode {
  const id = useCanvas(({ pointedAt }) => pointedAt ?? '');
  const box = scene.boxes.get(id);
  if (!box) return null;
  return (
    <div className="overview-pointed" style={{ left: box.x, top: box.y, width: box.width, height: box.height }}>
      <span>{scene.cards.get(id)?.title}</span>
    </div>
  );
}
