import type { ReactNode } from 'react';
import { Badge } from '../../../ui/Badge.tsx';
import { useScenarioResults, useScenarios } from '../../session/hooks.ts';

/** The badge on the panel's tab, which shows how many scenarios there are, or how many fail. */
export function ScenarioCount(): ReactNode {
  const { length } = useScenarios();
  const { verdicts } = useScenarioResults();
  const failing = verdicts.filter(({ passed }) => !passed).length;
  if (length === 0) return null;
  return failing > 0 ? (
    <Badge tone="danger">{failing} failing</Badge>
  ) : (
    <Badge tone={verdicts.length === length ? 'ok' : 'neutral'}>{length}</Badge>
  );
}
