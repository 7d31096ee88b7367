import { describeQuota, describeRule } from '@interlock/engine';
import { Import, Lock, LogIn, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../common/drawing/describe.ts';
import { RuleSentence } from '../../../common/rules/RuleSentence.tsx';
import { Button } from '../../../ui/Button.tsx';
import { EFFECT_INFO, typeName } from '../../../ui/definitions.ts';
import { useGraph, useSession, useView } from '../../session/hooks.ts';
import { VerdictOf } from '../../widgets/rules/VerdictBadge.tsx';
import { DefinitionList } from './DefinitionList.tsx';

export function StateList(): ReactNode {
  const { state = {}, inputs = [] } = useGraph();
  const rows = Object.entries(state).map(([name, field]) => ({
    name,
    aside: (
      <>
        {inputs.includes(name) && <LogIn role="img" aria-label="Input" size={12} />}
        {field.writeOnly && <Lock role="img" aria-label="Secret" size={12} />}
        {typeName(field)}
      </>
    ),
  }));
  return (
    <DefinitionList type="field" title="State" empty="The values that a run carries, such as an amount." rows={rows} />
  );
}

export function ToolList(): ReactNode {
  const rows = Object.entries(useGraph().tools ?? {}).map(([name, { effect }]) => {
    const { title, icon: Icon } = EFFECT_INFO[effect];
    return {
      name,
      aside:
        effect === 'irreversible' ? <Icon role="img" aria-label={title} size={13} className="text-danger" /> : title,
    };
  });
  return (
    <DefinitionList type="tool" title="Tools" empty="What a run can look up or do in other systems." rows={rows}>
      <ConnectionButtons />
    </DefinitionList>
  );
}

function ConnectionButtons(): ReactNode {
  const session = useSession();
  return (
    <div className="-mx-1.5 flex flex-col items-start gap-1">
      <Button size="sm" variant="ghost" icon={Import} onClick={() => session.dialog.open({ type: 'import-tools' })}>
        Import tools…
      </Button>
      <Button size="sm" variant="ghost" icon={Plug} onClick={() => session.dialog.open({ type: 'connections' })}>
        Connections…
      </Button>
    </div>
  );
}

export function RuleList(): ReactNode {
  const graph = useGraph();
  const rows = (graph.rules ?? []).map((rule) => ({
    name: rule.id,
    aside: <VerdictOf id={rule.id} />,
    summary: <RuleSentence words={describeRule(rule, graph)} />,
  }));
  return (
    <DefinitionList
      type="rule"
      title="Rules"
      empty="What must always hold. A run that would break one is blocked."
      rows={rows}
    />
  );
}

export function EventList(): ReactNode {
  const rows = Object.keys(useGraph().events ?? {}).map((name) => ({ name }));
  return (
    <DefinitionList type="event" title="Events" empty="What other systems send, for a run to wait for." rows={rows} />
  );
}

export function QuotaList(): ReactNode {
  const graph = useGraph();
  const rows = Object.entries(graph.quotas ?? {}).map(([name, quota]) => ({
    name,
    aside: <VerdictOf id={`quota:${name}`} />,
    summary: describeQuota(quota, graph),
  }));
  return (
    <DefinitionList
      type="quota"
      title="Quotas"
      empty="Limits on what calls add up to, such as a daily limit."
      rows={rows}
    />
  );
}

export function SubgraphList(): ReactNode {
  const session = useSession();
  const path = useView((view) => view.path);
  const rows = Object.entries(useGraph().subgraphs ?? {}).map(([name, { nodes }]) => ({
    name,
    aside: counted(nodes.length, 'node'),
  }));
  return (
    <DefinitionList
      type="subgraph"
      title="Subgraphs"
      empty="Graphs that this one runs as a single step."
      rows={rows}
      onDoubleClick={(name) => session.view.enterPath([...path, name])}
    />
  );
}
