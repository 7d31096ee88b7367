const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

/**
 * Names a key press as commands do, such as `Mod+Shift+Z`, where Mod is ⌘ or Ctrl. Shift is included only with a
 * letter or a function key.
 */
export function keysOf({ key, metaKey, ctrlKey, shiftKey, altKey }: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(key);
  const isMod = (metaKey || ctrlKey) && !altKey;
  return [
    isMod && 'Mod',
    altKey && isLetter && 'Alt',
    shiftKey && (isLetter || /^F\d/.test(key)) && 'Shift',
    isLetter ? key.toUpperCase() : key,
  ]
    .filter(Boolean)
    .join('+');
}

export function keysLabel(keys: string | undefined): string | undefined {
  return keys?.replace('Mod+', isApple ? '⌘' : 'Ctrl ').replace('Shift+', isApple ? '⇧' : 'Shift ');
}

/** Whether the event targets a text box, a menu or a dialog, which handle keys and the clipboard themselves. */
export function isTyping({ target }: Event): boolean {
  const owners =
    'input:not([type=checkbox]), textarea, select, [contenteditable], [role=dialog], [role=menu], [role=listbox]';
  return target instanceof Element && target.closest(owners) !== null;
}
