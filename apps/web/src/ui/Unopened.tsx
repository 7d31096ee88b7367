import {
  type ComponentType,
  cloneElement,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  useState,
} from 'react';
import { toast } from './toast.tsx';

export type Trigger = ReactElement<HTMLAttributes<HTMLElement>>;

interface UnopenedProps<Props> {
  popup: 'menu' | 'dialog';
  /** Gives a component that draws the trigger and its popup, and starts out open. */
  load: () => Promise<ComponentType<Props>>;
  props: Props;
}

/** A popup's trigger alone, until it is first pressed: the code of popups is no part of the first load. */
export function Unopened<Props extends { trigger: Trigger }>({ popup, load, props }: UnopenedProps<Props>): ReactNode {
  const [Opened, setOpened] = useState<ComponentType<Props>>();
  if (Opened) return <Opened {...props} />;
  const open = (): Promise<void> =>
    load().then(
      (loaded) => setOpened(() => loaded),
      () => toast('This could not be loaded from the server. Reload the page.'),
    );
  return cloneElement(props.trigger, {
    'aria-haspopup': popup,
    'aria-expanded': false,
    onClick: open,
    onKeyDown: ({ key }) => key === 'ArrowDown' && open(),
  });
}
