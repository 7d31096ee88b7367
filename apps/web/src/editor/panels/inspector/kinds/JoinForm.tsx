import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';

export function JoinForm(): ReactNode {
  return (
    <Section
      title="Joining"
      hint="Waits for every branch of its fan-out. It leaves by “ok” if all arrived, by “unknown” if a lost branch may have done something irreversible, and otherwise by “partial”."
    />
  );
}
