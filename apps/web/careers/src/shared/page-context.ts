import { createContext, use, useSyncExternalStore } from 'react';
import type { Client } from '@muster/contracts/client';
import type { Translate } from './translate';

export interface PageTools {
  t: Translate;
  language: string;
  apiUrl: string;
  api: Client;
}

export const PageContext = createContext<PageTools | null>(null);

export function usePage(): PageTools {
  const tools = use(PageContext);
  if (!tools) throw new Error('usePage was called outside <PageProvider>');
  return tools;
}

const neverChanges = (): (() => void) => () => undefined;

/** False on the server and while hydrating, when the page must match what the server sent. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

/** For dates and numbers: the visitor's own variety of the page's language, such as en-GB. */
export function useLocale(): string {
  const { language } = usePage();
  if (!useIsHydrated()) return language;
  const isVariety = new RegExp(`^${language}-[A-Z]{2}$`);
  return navigator.languages.find((locale) => isVariety.test(locale)) ?? language;
}
