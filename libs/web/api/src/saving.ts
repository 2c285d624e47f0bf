import type { Route, Routes, SheetChoices } from '@muster/contracts';
import { addressOf, ApiError, refusalIn } from '@muster/contracts/client';
import { currentLanguage } from '@muster/web/i18n';
import { apiBase, usableToken } from './client';

type ExportRoute = Extract<Route, `GET /exports/${string}`>;
type Query = Parameters<typeof addressOf>[1]['query'];

const SAVING_MS = 60_000;

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}

const unreached = (): never => {
  throw new ApiError('Muster could not be reached', 0, 'NO_ANSWER');
};

/** Gives what saves a list with these filters. It has no time limit, and saves nothing unless all of the file arrives. */
export const exporterOf =
  <R extends ExportRoute>(route: R, filters?: Routes[R]['input']['query']) =>
  async (choices: SheetChoices): Promise<void> => {
    const path = route.slice('GET '.length);
    const response = await fetch(
      apiBase + addressOf(path, { query: { ...(filters as Query), ...choices } }),
      {
        headers: { authorization: `Bearer ${await usableToken()}`, 'accept-language': currentLanguage() },
      },
    ).catch(unreached);
    if (!response.ok) throw refusalIn(await response.json().catch(() => undefined), response.status);
    const today = new Date().toLocaleDateString('sv', { timeZone: choices.sheetZone });
    saveFile(await response.blob().catch(unreached), `${path.split('/').at(-1)}-${today}.${choices.format}`);
  };
