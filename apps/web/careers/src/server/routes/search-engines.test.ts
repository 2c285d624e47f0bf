import { expect, test } from '@jest/globals';
import { renderSitemap } from './search-engines';

// An index takes more than 10,000 open jobs, so here the API's answer is given.
const sitemapAt = (query: string) =>
  renderSitemap({
    query: new URLSearchParams(query),
    publicUrl: 'https://jobs.example.com',
    get: async (path) => {
      const entries = [{ url: `https://jobs.example.com${path}&<b>`, updatedAt: '2027-01-01T00:00:00.000Z' }];
      return { status: 200, body: { data: { pages: 2, entries } } };
    },
  });

test('a sitemap of several pages is an index of them', async () => {
  expect((await sitemapAt('')).body).toMatch(/<sitemapindex.*sitemap\.xml\?page=1<.*sitemap\.xml\?page=2</s);
  expect((await sitemapAt('page=2')).body).toMatch(/<urlset.*\/sitemap\?page=2&#38;&#60;b&#62;<\/loc>/s);
  expect((await sitemapAt('page=3')).status).toBe(404);
});
