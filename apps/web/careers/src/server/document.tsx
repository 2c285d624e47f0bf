import assets from 'careers-assets';
import type { ReactElement } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server.edge';
import type { CareersPage, CareersRequest } from '@muster/contracts';
import type { Language } from '@muster/contracts/plain';
import { DATA_ID, type PageData, PageProvider, ROOT_ID } from '../shared/page-provider';
import type { Strings } from '../shared/translate';
import { type Head, HeadTags } from './head';
import { inlineJson } from './inline-json';
import { languageFor } from './languages';

type Script = keyof typeof assets.scripts;

/** The strings that travel with each page that has a script. */
const SECTIONS: Record<Script, (keyof Strings)[]> = {
  apply: ['common', 'job', 'apply', 'upload', 'privacy'],
  schedule: ['common', 'schedule', 'problems'],
  application: ['common', 'application'],
  request: ['common', 'request'],
  reply: ['common', 'reply', 'upload'],
};

interface View extends Head {
  language: Language;
  page: ReactElement;
  /** The one that hydrates `page`, from the same props. Most pages need none. */
  script?: Script;
  status?: number;
}

function Document({ view, data, body }: { view: View; data: PageData<unknown>; body: string }): ReactElement {
  const scripts = [...(view.script ? assets.scripts[view.script] : []), ...assets.developmentScripts];
  return (
    <html lang={view.language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        {assets.fonts.map((href) => (
          <link key={href} rel="preload" href={href} as="font" type="font/woff2" crossOrigin="" />
        ))}
        {assets.styles.map((href) => (
          <link key={href} rel="stylesheet" href={href} />
        ))}
        <HeadTags {...view} />
        {scripts.map((src) => (
          <script key={src} src={src} defer />
        ))}
      </head>
      <body>
        <div id={ROOT_ID} dangerouslySetInnerHTML={{ __html: body }} />
        {view.script && (
          <script
            id={DATA_ID}
            type="application/json"
            dangerouslySetInnerHTML={{ __html: inlineJson(data) }}
          />
        )}
      </body>
    </html>
  );
}

/** The page is rendered apart from the document around it, because the browser hydrates the page alone. */
export function renderDocument({ apiUrl }: CareersRequest, view: View): CareersPage {
  const tools = { language: languageFor(view.language, view.script && SECTIONS[view.script]), apiUrl };
  const body = renderToString(<PageProvider {...tools}>{view.page}</PageProvider>);
  const document = <Document view={view} data={{ ...tools, props: view.page.props }} body={body} />;
  return { status: view.status ?? 200, body: `<!doctype html>${renderToStaticMarkup(document)}` };
}
