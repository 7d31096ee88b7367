import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { navigate } from './route.ts';

/** A link within the app. With a modifier key it opens a new tab, like any other link. */
export function Link({ to, ...rest }: { to: string } & ComponentProps<'a'>): ReactNode {
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  }
  return <a href={to} onClick={follow} {...rest} />;
}
