import type { ComponentType } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { DATA_ID, type PageData, PageProvider, ROOT_ID } from './page-provider';

export function hydrate<Props extends object>(Page: ComponentType<Props>): void {
  const root = document.getElementById(ROOT_ID);
  const data = document.getElementById(DATA_ID)?.textContent;
  if (!root || !data) return;
  const { props, ...tools } = JSON.parse(data) as PageData<Props>;
  hydrateRoot(
    root,
    <PageProvider {...tools}>
      <Page {...props} />
    </PageProvider>,
  );
}
