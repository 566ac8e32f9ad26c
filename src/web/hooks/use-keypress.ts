import { useLayoutEffect } from 'preact/hooks';

/**
 * Hears a physical keyboard, apart from the keys that belong to the browser, a field or the button in focus.
 * The listener says whether it used the key.
 */
export function useKeypress(onKey: (key: string) => boolean): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const { key, target } = event;
      // Windows reports AltGr as Ctrl with Alt.
      const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
      const isForField = target instanceof HTMLInputElement && key !== 'Escape';
      const isForButton = target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
      const isHeld = event.repeat && key !== 'Backspace';
      if (isShortcut || isForField || isForButton || isHeld || event.defaultPrevented) return;
      if (!document.querySelector('[inert]') && onKey(key)) event.preventDefault();
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}

/** Whether a key types something, unlike `Shift` or `F5`. */
export function isCharacter(key: string): boolean {
  return !/^[A-Z]\w+$/.test(key);
}
