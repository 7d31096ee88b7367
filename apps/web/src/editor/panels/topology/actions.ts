import { titleOfTool } from '@interlock/shared';
import { announce } from '../../../common/announce.ts';
import type { Order, ToolCard } from '../../../common/topology/topology.ts';
import { addRequirement, chainBetween, removeRequirement } from '../../../document/requires.ts';
import { changeTools, type ToolEntry, toolNameOf } from '../../../document/specialists.ts';
import { resolveSubgraph } from '../../../document/subgraphs.ts';
import { toast } from '../../../ui/toast.tsx';
import type { Session } from '../../session/session.ts';

const specialistOf = ({ view }: Session): string => view.state.specialist ?? '';

/** Shows a tool's form. The simulator stays open, as it does when a node is selected. */
export function selectTool(session: Session, { type, name }: Pick<ToolCard, 'type' | 'name'>): void {
  const { sidePanel } = session.view.state;
  session.view.focusOn({ type, name }, specialistOf(session));
  if (sidePanel === 'simulate') session.view.showSidePanel(sidePanel);
}

/** Goes back to the specialist's own form. */
export const deselectTool = (session: Session): void => session.view.selectNodes([specialistOf(session)]);

/** Says why `later` cannot be made to wait for `earlier`, if it cannot. */
export function orderProblem(session: Session, earlier: ToolCard, later: ToolCard): string | undefined {
  const { graph } = session.document;
  if (earlier.type === 'subgraph' || later.type === 'subgraph')
    return 'Only tools can be put in order. Open the subgraph to order the steps inside it.';
  const missing = [earlier, later].find(({ effect }) => !effect);
  if (missing) return `The tool ${missing.title} does not exist any more.`;
  if (graph.tools?.[later.name]?.requires?.some(({ tool }) => tool === earlier.name))
    return `${later.title} already comes after ${earlier.title}.`;
  const circle = chainBetween(graph, later.name, earlier.name)?.map(titleOfTool);
  return (
    circle &&
    `${later.title} already comes before ${earlier.title} (${circle.join(' → ')}). In a circle, each would wait for the other for ever.`
  );
}

export function putInOrder(session: Session, earlier: ToolCard, later: ToolCard): void {
  const problem = orderProblem(session, earlier, later);
  if (problem) return void toast(problem);
  session.document.edit((graph) => addRequirement(graph, earlier.name, later.name));
  announce(`${later.title} now comes after ${earlier.title}`);
}

export function deleteOrder(session: Session, order: Order): void {
  session.document.edit((graph) => removeRequirement(graph, order));
  session.viewport.focusCanvas(order.to);
  announce(`${titleOfTool(order.tool)} no longer waits for ${titleOfTool(order.earlier)}`);
}

/** The key under which making a tool and giving it to the specialist are one undo step. */
export const addingKey = (name: string): string => `add the tool ${name}`;

export function giveTool(session: Session, entry: ToolEntry): void {
  const name = toolNameOf(entry);
  session.document.edit((graph) => changeTools(graph, specialistOf(session), (tools) => [...tools, entry]), {
    coalesce: addingKey(name),
  });
  announce(`Added ${titleOfTool(name)}`);
}

/** The tools that require this one go on requiring it, since dropping that silently would unlock them. */
export function takeToolAway(session: Session, { name, title }: ToolCard): void {
  const without = (tools: ToolEntry[]): ToolEntry[] => tools.filter((entry) => toolNameOf(entry) !== name);
  session.document.edit((graph) => changeTools(graph, specialistOf(session), without));
  deselectTool(session);
  session.viewport.focusCanvas();
  session.document.offerUndo(`The model can no longer call ${title}.`);
}

/** Enters a subgraph, or shows the form of a tool. */
export function openTool(session: Session, card: ToolCard): void {
  const { root, path } = session.document.place;
  if (card.type === 'subgraph' && resolveSubgraph(root, path, card.name)) {
    session.document.enterSubgraph(card.name, specialistOf(session));
    session.viewport.focusCanvas();
    announce(`Entered the subgraph ${card.title}`);
  } else session.view.focusOn({ type: card.type, name: card.name }, specialistOf(session));
}
