const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** A key press as commands name it, such as `Mod+Shift+Z`, where Mod is ⌘ or Ctrl. Shift counts only with a letter. */
export function keysOf({ key, metaKey, ctrlKey, shiftKey, altKey }: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(key);
  const isMod = (metaKey || ctrlKey) && !altKey;
  return [
    isMod && 'Mod',
    altKey && isLetter && 'Alt',
    shiftKey && isLetter && 'Shift',
    isLetter ? key.toUpperCase() : key,
  ]
    .filter(Boolean)
    .join('+');
}

export function keysLabel(keys: string | undefined): string | undefined {
  return keys?.replace('Mod+', isApple ? '⌘' : 'Ctrl ').replace('Shift+', isApple ? '⇧' : 'Shift ');
}

/** Whether the event is for a text box, a menu or a dialog, which have their own uses for keys and the clipboard. */
export function isTyping({ target }: Event): boolean {
  const owners =
    'input:not([type=checkbox]), textarea, select, [contenteditable], [role=dialog], [role=menu], [role=listbox]';
  return target instanceof Element && target.closest(owners) !== null;
}
