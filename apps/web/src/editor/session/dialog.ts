import type { Point } from '@interlock/shared';
import type { Exit } from '../../document/edges.ts';
import { Store } from './store.ts';

export type Dialog =
  /** Picks a node: to put `at` a point of the canvas, to wire `exit` to, or both. */
  | { type: 'node'; at?: Point; exit?: Exit }
  | { type: 'port'; node: string }
  | { type: 'pattern'; pattern: 'approval' | 'checks' | 'limit'; exit: Exit }
  /** The menu for the selection. `pointer` is the point of the window that was right-clicked. */
  | { type: 'menu'; pointer?: Point }
  | { type: 'commands' | 'search' | 'shortcuts' | 'json' | 'code' | 'connections' | 'import-tools' }
  | { type: 'history' | 'publish' | 'schedules' | 'subgraph' };

/** The dialog or picker that is open over the editor. There is at most one. */
export class DialogStore extends Store<{ shown?: Dialog }> {
  open = (shown: Dialog): void => this.set({ shown });

  close = (): void => this.set({ shown: undefined });
}
