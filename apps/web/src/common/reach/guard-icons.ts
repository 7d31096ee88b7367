import {
  ArrowRight,
  Gauge,
  Hourglass,
  ListOrdered,
  type LucideIcon,
  MessageSquare,
  ShieldCheck,
  Signpost,
  UserCheck,
} from 'lucide-react';
import type { Guard } from './guards.ts';

export const GUARD_ICONS: Record<Guard['type'], LucideIcon> = {
  condition: Signpost,
  step: ArrowRight,
  question: MessageSquare,
  approval: UserCheck,
  rule: ShieldCheck,
  wait: Hourglass,
  quota: Gauge,
  order: ListOrdered,
};
