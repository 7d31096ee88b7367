import {
  type ComponentType,
  cloneElement,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  useState,
} from 'react';

export type Trigger = ReactElement<HTMLAttributes<HTMLElement>>;

interface LazyPopupProps<Props> {
  popup: 'menu' | 'dialog';
  /** Loads a component that renders both the trigger and its popup, and starts out open. */
  load: () => Promise<ComponentType<Props>>;
  props: Props;
}

/** Renders only a popup's trigger until it is first pressed, which keeps the popup's code out of the first load. */
export function LazyPopup<Props extends { trigger: Trigger }>({
  popup,
  load,
  props,
}: LazyPopupProps<Props>): ReactNode {
  const [Opened, setOpened] = useState<ComponentType<Props>>();
  if (Opened) return <Opened {...props} />;
  // A `preloadable` reports its own failure.
  const open = (): Promise<unknown> => Promise.allSettled([load().then((loaded) => setOpened(() => loaded))]);
  return cloneElement(props.trigger, {
    'aria-haspopup': popup,
    'aria-expanded': false,
    onClick: open,
    onKeyDown: ({ key }) => key === 'ArrowDown' && open(),
  });
}
