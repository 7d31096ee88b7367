import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { reloadPage } from './reload.ts';

/**
 * An error boundary. It keeps an error in one part of the screen from taking down the rest, including undo and export.
 */
export class ErrorBoundary extends Component<{ children: ReactNode; fallback?: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    if (this.props.fallback) return this.props.fallback;
    const retry = (
      <div className="flex gap-1.5">
        <Button onClick={() => this.setState({ error: undefined })}>Try again</Button>
        <Button onClick={reloadPage}>Reload</Button>
      </div>
    );
    return (
      <EmptyState icon={TriangleAlert} title="This could not be shown" action={retry}>
        Your edits are kept. {error.message}
      </EmptyState>
    );
  }
}
