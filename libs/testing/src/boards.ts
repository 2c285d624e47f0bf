import assert from 'node:assert/strict';
import { SaxesParser } from 'saxes';
import { newCompany } from './hiring';

/** With these, a job has all that any board asks of one. */
export const ADVERTISED = {
  description:
    'Care for adult patients on a busy surgical ward, in a team of twelve nurses who plan each shift together.',
  department: 'Nursing',
  location: { city: 'Chicago', state: 'IL', country: 'United States', zipCode: '60601' },
  salary: { min: 70_000, max: 90_000 },
};

/** Reads a feed as a strict XML parser does. Each job is its elements' texts, by their paths inside it. */
export function parseFeed(xml: string) {
  const parser = new SaxesParser();
  const path: string[] = [];
  const jobs: Record<string, string>[] = [];
  let jobPath = '';
  parser.on('opentag', ({ name, attributes }) => {
    path.push(name);
    if (name !== 'job') return;
    jobPath = path.join('/');
    jobs.push(
      Object.fromEntries(Object.entries(attributes).map(([key, value]) => [`@${key}`, String(value)])),
    );
  });
  parser.on('closetag', () => path.pop());
  parser.on('cdata', (text) => {
    if (!path.includes('job')) return;
    const name = path.slice(path.indexOf('job') + 1).join('/');
    jobs.at(-1)[name] = (jobs.at(-1)[name] ?? '') + text;
  });
  parser.write(xml).close();
  return { jobPath, jobs };
}

export async function readFeed(url: string) {
  const response = await fetch(url, { headers: { 'user-agent': 'FeedReader/1.0' } });
  assert.equal(response.status, 200);
  return parseFeed(await response.text());
}

/** A company that puts jobs on boards. */
export async function newDistributing(details = {}) {
  const company = await newCompany({ subscription: { name: 'Enterprise' }, ...details });
  const { call, publishJob } = company;
  const board = async (id: string) =>
    (await call('GET /job-distribution/boards')).data.find((each) => each.id === id);
  return {
    ...company,
    board,
    feed: async (id: string) => readFeed((await board(id)).feedUrl),
    advertise: (jobBoards: string[], job = {}) =>
      publishJob({ ...ADVERTISED, distribution: { jobBoards }, ...job }),
    posting: async ({ _id: id }, name: string) =>
      (await call('GET /job-distribution/postings/:id', { params: { id }, query: { board: name } })).data[0],
    edit: async ({ _id: id }, body) => (await call('PUT /jobs/:id', { params: { id }, body })).data,
    enterCredentials: (kind, body) =>
      call('PUT /job-distribution/credentials/:kind', { params: { kind }, body }),
  };
}
