import { type ReactElement, type ReactNode, useMemo } from 'react';
import { createClient } from '@muster/contracts/client';
import { PageContext } from './page-context';
import { createTranslate, type Language } from './translate';

export const ROOT_ID = 'page';
export const DATA_ID = 'page-data';

/** All that a page is rendered from, on the server and again in the browser. */
export interface PageData<Props> {
  props: Props;
  language: Language;
  apiUrl: string;
}

type ProviderProps = Omit<PageData<unknown>, 'props'> & { children: ReactNode };

export function PageProvider({ language, apiUrl, children }: ProviderProps): ReactElement {
  const tools = useMemo(
    () => ({
      t: createTranslate(language),
      language: language.code,
      apiUrl,
      api: createClient({ baseUrl: apiUrl }),
    }),
    [language, apiUrl],
  );
  return <PageContext value={tools}>{children}</PageContext>;
}
