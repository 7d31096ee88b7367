import { type MouseEvent, type MouseEventHandler, useRef } from 'react';

/** Wraps a button's handler. While a promise that it returned is pending, further clicks do nothing. */
export function useClick<Target>(onClick?: (event: MouseEvent<Target>) => unknown): MouseEventHandler<Target> {
  const isBusy = useRef(false);
  return (event) => {
    if (isBusy.current) return;
    const result = onClick?.(event);
    if (!(result instanceof Promise)) return;
    isBusy.current = true;
    void result.finally(() => {
      isBusy.current = false;
    });
  };
}
