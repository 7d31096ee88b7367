import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Side = 'left' | 'right' | 'bottom';

interface PanelSetting {
  size: number;
  open: boolean;
}

interface Preferences extends Record<Side, PanelSetting> {
  /** The theme that the user chose. Without a choice, the system's theme applies. */
  theme?: 'light' | 'dark';
  minimap: boolean;
}

/** In a window shorter than this, the canvas needs the space that the bottom panel would take. */
const ROOMY_HEIGHT = 800;

export const isRoomy = (): boolean => window.innerHeight >= ROOMY_HEIGHT;

/** The editor's layout and theme, which this browser remembers between visits. */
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

/** Keeps the page's `dark` class in step with the user's choice and the system's theme. */
export function followTheme(): void {
  const apply = (): boolean => document.documentElement.classList.toggle('dark', isDark());
  usePreferences.subscribe(apply);
  systemIsDark.addEventListener('change', apply);
  apply();
}
