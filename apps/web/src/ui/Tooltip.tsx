import {
  cloneElement,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { createPortal } from 'react-dom';

interface TooltipProps {
  content: ReactNode;
  shortcut?: string;
  side?: 'top' | 'right' | 'bottom';
  /** A single element. Its own handlers for pointer enter, pointer leave, focus and blur are replaced. */
  children: ReactElement<HTMLAttributes<Element>>;
}

/** The element that is hovered or focused, and the delay before its tooltip appears. */
interface Target {
  element: Element;
  delayMs: number;
}

const HOVER_MS = 450;
const GAP = 6;
const WINDOW_MARGIN = 8;

/**
 * Shows a hint on hover or keyboard focus. Radix's tooltip is not used because of its weight in the gallery's first
 * load, which docs/performance.md measures.
 */
export function Tooltip({ content, shortcut, side = 'bottom', children }: TooltipProps): ReactNode {
  const id = useId();
  const [target, setTarget] = useState<Target>();
  const [isShown, setShown] = useState(false);
  const hide = (): void => setTarget(undefined);

  useEffect(() => {
    if (!target) return;
    const listening = new AbortController();
    const timer = setTimeout(setShown, target.delayMs, true);
    for (const type of ['pointerdown', 'keydown', 'wheel']) {
      window.addEventListener(type, () => setTarget(undefined), { capture: true, signal: listening.signal });
    }
    return () => {
      listening.abort();
      clearTimeout(timer);
      setShown(false);
    };
  }, [target]);

  return (
    <>
      {cloneElement(children, {
        'aria-describedby': isShown ? id : children.props['aria-describedby'],
        onPointerEnter: ({ currentTarget, buttons }) =>
          buttons || setTarget({ element: currentTarget, delayMs: HOVER_MS }),
        onFocus: ({ currentTarget }) =>
          currentTarget.matches(':focus-visible') && setTarget({ element: currentTarget, delayMs: 0 }),
        onPointerLeave: hide,
        onBlur: hide,
      })}
      {isShown && target && (
        <Bubble id={id} anchor={target.element} side={side}>
          {content}
          {shortcut && <kbd className="ml-2 font-sans text-faint">{shortcut}</kbd>}
        </Bubble>
      )}
    </>
  );
}

interface BubbleProps extends Pick<TooltipProps, 'side'> {
  id: string;
  anchor: Element;
  children: ReactNode;
}

/** Places the tooltip on the requested side of `anchor`, or flips it above or below if there is no room. */
function Bubble({ id, anchor, side, children }: BubbleProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const { offsetWidth, offsetHeight, style } = ref.current;
    const { left, right, top, bottom } = anchor.getBoundingClientRect();
    const [above, below] = [top - GAP - offsetHeight, bottom + GAP];
    const isAbove = side === 'top' ? above >= WINDOW_MARGIN : below + offsetHeight > window.innerHeight - WINDOW_MARGIN;
    const x = side === 'right' ? right + GAP : (left + right - offsetWidth) / 2;
    const y = side === 'right' ? (top + bottom - offsetHeight) / 2 : isAbove ? above : below;
    style.left = `${Math.max(WINDOW_MARGIN, Math.min(x, window.innerWidth - WINDOW_MARGIN - offsetWidth))}px`;
    style.top = `${y}px`;
  });
  return createPortal(
    <div ref={ref} id={id} role="tooltip" className="popup pointer-events-none fixed w-max max-w-64 px-2 py-1 text-xs">
      {children}
    </div>,
    document.body,
  );
}
