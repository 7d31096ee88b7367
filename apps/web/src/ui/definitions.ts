import { currencyOf, type ToolEffect, type ValueSchema } from '@interlock/shared';
import { Boxes, Eye, Gauge, Lock, type LucideIcon, Pencil, ShieldCheck, Variable, Webhook, Wrench } from 'lucide-react';
import { TYPE_NAMES, typesOf } from './values.ts';

export const DEFINITION_INFO = {
  field: { title: 'Field', icon: Variable },
  tool: { title: 'Tool', icon: Wrench },
  rule: { title: 'Rule', icon: ShieldCheck },
  event: { title: 'Event', icon: Webhook },
  quota: { title: 'Quota', icon: Gauge },
  subgraph: { title: 'Subgraph', icon: Boxes },
};

export const EFFECT_INFO: Record<ToolEffect, { title: string; hint: string; icon: LucideIcon }> = {
  read: { title: 'Reads', hint: 'Looks something up and changes nothing.', icon: Eye },
  write: { title: 'Writes', hint: 'Changes something that can be put right later.', icon: Pencil },
  irreversible: {
    title: 'Irreversible',
    hint: 'Cannot be undone, so each call needs an approval.',
    icon: Lock,
  },
};

/** Describes a schema's type in a word or two. */
export function typeName(schema: ValueSchema): string {
  if (schema.enum) return 'Choice';
  const currency = currencyOf(schema);
  if (currency) return `Amount in ${currency.code}`;
  return (
    typesOf(schema)
      .map((type) => TYPE_NAMES[type])
      .join(' or ') || 'Anything'
  );
}
