/** What acts on a single click. A dialog's backdrop does too, since it closes the dialog. */
const CONTROLS = 'button, a[href], [role^=menuitem], [role=option], [data-backdrop]';
/** Controls for which two quick clicks mean two steps. A button opts in with `data-repeats`. */
const REPEATING = '[data-repeats], [aria-pressed], [aria-checked], [aria-expanded]:not([aria-haspopup])';
const DOUBLE_CLICK = { ms: 500, pixels: 5 };

const controlAt = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(CONTROLS) : null);

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double click on a control count as one click. The second neither presses the control again, nor reaches what
 * has taken its place, such as the dialog that it opened or the canvas under the menu that it closed.
 */
export function ignoreSecondClicks(): void {
  let last: { press: PointerEvent; control: Element | null } | undefined;
  /** Whether the press before this one was on a control, and this one is not on the same. */
  let hasStrayed = false;
  let isQuick = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => unknown,
  ): void => window.addEventListener(type, listener, { capture: true });

  // Pointer events do not count clicks as mouse events do, so their time and place must tell.
  listen('pointerdown', (press) => {
    const control = controlAt(press);
    hasStrayed = Boolean(last?.control) && last?.control !== control && !control?.matches('[data-repeats]');
    isQuick =
      last !== undefined &&
      press.button === last.press.button &&
      press.timeStamp - last.press.timeStamp < DOUBLE_CLICK.ms &&
      Math.hypot(press.x - last.press.x, press.y - last.press.y) < DOUBLE_CLICK.pixels;
    if (hasStrayed && isQuick) press.stopImmediatePropagation();
    else last = { press, control };
  });
  listen('pointerup', (event) => hasStrayed && isQuick && event.stopImmediatePropagation());
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const) {
    listen(type, (event) => {
      const isRepeat = type === 'click' && controlAt(event)?.matches(REPEATING) === false;
      if (event.detail > 1 && (hasStrayed || isRepeat)) drop(event);
    });
  }
  // Holding Enter down would press a button again and again, and then whatever takes the focus next.
  listen('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && controlAt(event)?.matches(REPEATING) === false) drop(event);
  });
}
