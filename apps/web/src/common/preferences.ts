import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Side = 'left' | 'right' | 'bottom';

interface PanelSetting {
  size: number;
  open: boolean;
}

interface Preferences extends Record<Side, PanelSetting> {
  /** Until the user chooses, that of the system. */
  theme?: 'light' | 'dark';
  minimap: boolean;
}

/** In a window lower than this the canvas needs the bottom panel's room. */
const ROOMY_HEIGHT = 800;

export const isRoomy = (): boolean => window.innerHeight >= ROOMY_HEIGHT;

/** How this browser shows the editor, remembered between visits. */
export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      left: { size: 216, open: true },
      right: { size: 328, open: true },
      bottom: { size: 152, open: isRoomy() },
      minimap: false,
    }),
    { name: 'interlock:preferences' },
  ),
);

export function setPanel(side: Side, change: Partial<PanelSetting>): void {
  usePreferences.setState((preferences) => ({ [side]: { ...preferences[side], ...change } }));
}

export function togglePanel(side: Side): void {
  setPanel(side, { open: !usePreferences.getState()[side].open });
}

export function toggleMinimap(): void {
  usePreferences.setState(({ minimap }) => ({ minimap: !minimap }));
}

const systemIsDark = window.matchMedia('(prefers-color-scheme: dark)');

function isDark(): boolean {
  const { theme } = usePreferences.getState();
  return theme ? theme === 'dark' : systemIsDark.matches;
}

export function toggleTheme(): void {
  usePreferences.setState({ theme: isDark() ? 'light' : 'dark' });
}

/** Keeps the `dark` class of the page in step with the choice and the system. */
export function followTheme(): void {
  const apply = (): boolean => document.documentElement.classList.toggle('dark', isDark());
  usePreferences.subscribe(apply);
  systemIsDark.addEventListener('change', apply);
  apply();
}
