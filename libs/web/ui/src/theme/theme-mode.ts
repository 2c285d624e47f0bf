import { create } from 'zustand';

export const THEME_MODES = ['light', 'dark', 'system'] as const;
type ThemeMode = (typeof THEME_MODES)[number];

const KEY = 'theme';
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

const storedMode = (): ThemeMode =>
  THEME_MODES.find((mode) => mode === localStorage.getItem(KEY)) ?? 'system';

export const useThemeMode = create<ThemeMode>(storedMode);

function applyStoredMode(): void {
  const mode = storedMode();
  useThemeMode.setState(mode, true);
  document.documentElement.classList.toggle(
    'dark',
    mode === 'system' ? systemIsDark.matches : mode === 'dark',
  );
}

export function setThemeMode(mode: ThemeMode): void {
  localStorage.setItem(KEY, mode);
  applyStoredMode();
}

systemIsDark.addEventListener('change', applyStoredMode);
addEventListener('storage', applyStoredMode);
