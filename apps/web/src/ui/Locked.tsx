import { createContext, type ReactNode, useContext } from 'react';

const LockedContext = createContext(false);

/** For what a disabled fieldset does not reach, or would leave stuck. */
export const useIsLocked = (): boolean => useContext(LockedContext);

/** While `when` holds, every control inside shows its value and takes no change. */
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
