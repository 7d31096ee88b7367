import type { ReactNode } from 'react';
import { create } from 'zustand';
import { onDemand } from './on-demand.tsx';

const ToastList = onDemand(async () => (await import('./ToastList.tsx')).ToastList);

interface ToastOptions {
  tone?: 'neutral' | 'ok' | 'danger';
  action?: { label: string; onClick: () => void };
}

export type ShownToast = ToastOptions & { id: number; message: string };

const MOST_SHOWN = 3;
const useToasts = create<{ shown: ShownToast[] }>(() => ({ shown: [] }));
let nextId = 0;

/** Shows a brief notification. A `danger` message stays until it is dismissed. */
export function toast(message: string, options: ToastOptions = {}): void {
  const others = useToasts.getState().shown.filter((other) => other.message !== message);
  useToasts.setState({ shown: [...others, { ...options, id: nextId++, message }].slice(-MOST_SHOWN) });
}

function dismiss(id: number): void {
  useToasts.setState(({ shown }) => ({ shown: shown.filter((other) => other.id !== id) }));
}

export function Toaster(): ReactNode {
  const shown = useToasts((state) => state.shown);
  return shown.length > 0 && <ToastList shown={shown} dismiss={dismiss} />;
}
