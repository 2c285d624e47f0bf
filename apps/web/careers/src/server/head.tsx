import type { ReactElement } from 'react';
import type { Brand } from '../shared/layout';
import { monogramOf } from '../shared/monogram';
import { accentsOf, brandStyles } from './brand-colors';
import { inlineJson } from './inline-json';

const DESCRIPTION_LENGTH = 160;
const MUSTER_BLUE = '#2f54d4';

export interface Head {
  title: string;
  brand?: Brand;
  /** For a page that may be shared and found. Any other is kept from search engines. */
  listing?: { url: string; description: string; structuredData?: object };
}

function iconOf(companyName: string, color = MUSTER_BLUE): string {
  const { accent, 'on-accent': letter } = accentsOf(color, 'light');
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${accent}"/>` +
    `<text x="16" y="23" text-anchor="middle" font-family="sans-serif" font-size="20" font-weight="600" fill="${letter}">` +
    `${monogramOf(companyName)}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function summaryOf(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ').trim()];
  return letters.length > DESCRIPTION_LENGTH
    ? `${letters.slice(0, DESCRIPTION_LENGTH - 1).join('')}…`
    : letters.join('');
}

function ListingTags({ title, brand, listing }: Head): ReactElement {
  if (!listing) return <meta name="robots" content="noindex" />;
  const { url, structuredData } = listing;
  const description = summaryOf(listing.description);
  const logo = brand?.branding.logo;
  return (
    <>
      <meta name="description" content={description} />
      <link rel="canonical" href={url} />
      <meta property="og:type" content="website" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:url" content={url} />
      <meta property="og:site_name" content={brand?.companyName} />
      {logo && <meta property="og:image" content={new URL(logo, url).href} />}
      <meta name="twitter:card" content="summary" />
      {structuredData && (
        <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: inlineJson(structuredData) }} />
      )}
    </>
  );
}

/** It must follow the style sheet, whose colours it replaces. */
export function HeadTags(head: Head): ReactElement {
  const color = head.brand?.branding.color ?? undefined;
  return (
    <>
      <title>{head.title}</title>
      <ListingTags {...head} />
      <link rel="icon" href={iconOf(head.brand?.companyName ?? '', color)} />
      {color && <style>{brandStyles(color)}</style>}
    </>
  );
}
