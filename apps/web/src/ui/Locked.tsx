import { createContext, type ReactNode, useContext } from 'react';

const LockedContext = createContext(false);

/**
 * Tells a control that it is inside `Locked`. It is for controls that a disabled fieldset misses, or would leave stuck.
 */
export const useIsLocked = (): boolean => useContext(LockedContext);

/** Disables every control inside it while `when` is true. */
export function Locked({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  return (
    <LockedContext value={when}>
      <fieldset
        role="none"
        disabled={when}
        className="contents disabled:[&_.control]:border-line disabled:[&_.control]:bg-sunken disabled:[&_.control]:opacity-100 disabled:[&_button]:pointer-events-none"
      >
        {children}
      </fieldset>
    </LockedContext>
  );
}
