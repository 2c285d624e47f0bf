import type { CareersPage, CareersRequest } from '@muster/contracts';
import { namesNothing, read } from '../records';

/** Their addresses hold a secret. */
const PRIVATE_PATHS = [
  '/application/',
  '/interview/schedule/',
  '/reply/',
  '/privacy-request/',
  '/careers/preview/',
];

const plainText = (status: number, body: string): CareersPage => ({
  status,
  body,
  contentType: 'text/plain; charset=utf-8',
});

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function xml(root: string, entries: string[]): CareersPage {
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...entries,
    `</${root}>\n`,
  ];
  return { status: 200, body: lines.join('\n'), contentType: 'application/xml; charset=utf-8' };
}

export async function renderSitemap(request: CareersRequest): Promise<CareersPage> {
  const page = request.query.get('page') ?? undefined;
  const { status, answer } = await read(request, '/sitemap', { query: { page } });
  if (!answer && !namesNothing(status)) return plainText(503, 'Please try again in a moment\n');
  if (!answer || Number(page) > Math.max(answer.data.pages, 1))
    return plainText(404, 'The sitemap has no such page\n');

  const { pages, entries } = answer.data;
  if (pages > 1 && !page) {
    const addresses = Array.from(
      { length: pages },
      (_, index) => `${request.publicUrl}/sitemap.xml?page=${index + 1}`,
    );
    return xml(
      'sitemapindex',
      addresses.map((url) => `<sitemap><loc>${escaped(url)}</loc></sitemap>`),
    );
  }
  return xml(
    'urlset',
    entries.map(
      ({ url, updatedAt }) => `<url><loc>${escaped(url)}</loc><lastmod>${updatedAt}</lastmod></url>`,
    ),
  );
}

export function renderRobots({ publicUrl }: CareersRequest): CareersPage {
  const rules = PRIVATE_PATHS.map((path) => `Disallow: ${path}\n`).join('');
  return plainText(200, `User-agent: *\n${rules}\nSitemap: ${publicUrl}/sitemap.xml\n`);
}
