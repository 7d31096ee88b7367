import type { GraphDocument, ValueSchema } from '@interlock/shared';
import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { own } from '../../../../document/path.ts';
import { withFilled } from '../../../../document/records.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Picker } from '../../../../ui/Picker.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { useSession } from '../../../session/hooks.ts';
import { FieldAt } from '../controls/basic.tsx';
import { useSubgraphChoices } from '../controls/choices.ts';
import { BudgetControls } from '../controls/limits.tsx';
import { Arguments, Assignments, type Bindings, inputSchemaOf, matchingArguments } from '../expression/bindings.tsx';
import { useEarlierValues } from '../form/earlier.ts';
import { openSubgraph, useFindSubgraph } from '../form/navigation.ts';
import { optional } from '../form/slot.ts';
import type { FormProps } from './form.ts';

/**
 * Infers the schema of what a subgraph returns when it succeeds. An output that is just a field takes that field's
 * schema.
 */
function resultSchemaOf(graph: GraphDocument | undefined): ValueSchema {
  const outputs = (graph?.nodes ?? []).flatMap((node) =>
    node.kind === 'end' && node.outcome === 'succeeded' ? Object.entries(node.output ?? {}) : [],
  );
  return {
    type: 'object',
    properties: Object.fromEntries(outputs.map(([name, source]) => [name, own(graph?.state, source.trim()) ?? {}])),
  };
}

export function SubgraphNodeForm({ node, graph }: FormProps<'subgraph'>): ReactNode {
  const session = useSession();
  const choices = useSubgraphChoices();
  const findSubgraph = useFindSubgraph();
  const inner = findSubgraph(node.value.graph);
  const switchSubgraph = useEarlierValues<Bindings>(['args']);

  function choose(name: string): void {
    const input = inputSchemaOf(findSubgraph(name)?.graph);
    const { graph: current, args: held } = node.value;
    const args = switchSubgraph(current, held, name) ?? matchingArguments(graph, input, held);
    node.update((old) => withFilled({ ...old, graph: name }, 'args', args));
  }

  return (
    <>
      <Section title="Runs">
        <FieldAt path={['graph']} label="Subgraph" hint={inner?.graph.description}>
          <Picker {...choices} value={node.value.graph} placeholder="Choose or create a subgraph…" onPick={choose} />
        </FieldAt>
        {inner && (
          <Button size="sm" icon={LogIn} className="self-start" onClick={() => openSubgraph(session, inner.path)}>
            Open subgraph
          </Button>
        )}
      </Section>
      <Section title="Arguments" hint="The subgraph’s inputs. It sees nothing else of this graph.">
        <Arguments slot={optional(node, 'args', {})} schema={inputSchemaOf(inner?.graph)} />
      </Section>
      <Section title="Save the result" hint="Written when the subgraph succeeds.">
        <Assignments
          slot={optional(node, 'save', {})}
          call={{ callee: node.value.graph, result: resultSchemaOf(inner?.graph) }}
        />
      </Section>
      <Section
        title="Budget"
        hint="Past any limit it leaves by “exhausted”."
        collapsible
        defaultOpen={Boolean(node.value.budget)}
      >
        <BudgetControls slot={optional(node, 'budget', {})} />
      </Section>
    </>
  );
}
