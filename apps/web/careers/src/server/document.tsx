import assets from 'careers-assets';
import type { ReactElement } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server.edge';
import { DATA_ID, Page, type PageData, ROOT_ID } from '../page';
import { createTranslate } from '../shared/translate';
import { headOf } from './head';
import { inlineJson } from './inline-json';

function Document({ data, body }: { data: PageData; body: string }): ReactElement {
  const { title, description, icon, styles, isIndexed } = headOf(
    data.content,
    createTranslate(data.language),
  );
  const isInteractive = data.content.kind !== 'problem';
  const scripts = [...(isInteractive ? assets.scripts : []), ...assets.developmentScripts];

  return (
    <html lang={data.language.code}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{title}</title>
        {description && <meta name="description" content={description} />}
        {!isIndexed && <meta name="robots" content="noindex" />}
        <link rel="icon" href={icon} />
        {assets.fonts.map((href) => (
          <link key={href} rel="preload" href={href} as="font" type="font/woff2" crossOrigin="" />
        ))}
        {assets.styles.map((href) => (
          <link key={href} rel="stylesheet" href={href} />
        ))}
        {styles && <style>{styles}</style>}
        {scripts.map((src) => (
          <script key={src} src={src} defer />
        ))}
      </head>
      <body>
        <div id={ROOT_ID} dangerouslySetInnerHTML={{ __html: body }} />
        {isInteractive && (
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
export function renderDocument(data: PageData): string {
  const body = renderToString(<Page {...data} />);
  return `<!doctype html>${renderToStaticMarkup(<Document data={data} body={body} />)}`;
}
