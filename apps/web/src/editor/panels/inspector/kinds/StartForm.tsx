import type { ReactNode } from 'react';
import { InputsSection } from '../controls/InputsSection.tsx';
import type { FormProps } from './form.ts';

/** A start node has no settings, but it shows the graph's inputs because people look for them there. */
export function StartForm({ graph }: FormProps<'start'>): ReactNode {
  return <InputsSection graph={graph} />;
}
