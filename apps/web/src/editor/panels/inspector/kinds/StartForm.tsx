import type { ReactNode } from 'react';
import { InputsSection } from '../controls/InputsSection.tsx';
import type { FormProps } from './form.ts';

/** A start has no keys of its own, but it is where people look for a run's inputs. */
export function StartForm({ graph }: FormProps<'start'>): ReactNode {
  return <InputsSection graph={graph} />;
}
