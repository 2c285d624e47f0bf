import { expect, test } from '@jest/globals';
import { eventually, http, newDistributing, parseFeed, withDatabase } from '@muster/testing';
import fc from 'fast-check';
import { elements } from '../channels/xml';

const FEEDS = {
  indeed: [
    'source/job',
    'title date referencenumber requisitionid url company sourcename city state country description email',
  ],
  linkedin: ['source/job', 'partnerJobId company title description applyUrl companyId location posterEmail'],
  adzuna: ['jobs/job', 'id title description url location country'],
  talent: ['source/job', 'referencenumber title company city state country dateposted url description'],
  careerjet: ['jobs/job', 'id title url location/city location/region location/country company description'],
  jooble: ['jobs/job', '@id link name region description pubdate updated company'],
  ziprecruiter: [
    'source/job',
    'referencenumber title description company city state country postalcode date',
  ],
  jobrapido: [
    'source/jobs/job',
    'reference_id title location state country company url description publishdate',
  ],
};

test('every feed has what its board requires, keeps odd text, and shows nothing private', async () => {
  const { call, advertise, feed } = await newDistributing({ name: 'Harbor & Sons <Clinic>' });
  await call('PUT /job-distribution/boards/:board', {
    params: { board: 'linkedin' },
    body: { accountId: '1337' },
  });
  const title = 'Nurse ]]> nights 🌙 <b>R&D</b>';
  const job = await advertise(Object.keys(FEEDS), {
    title,
    benefits: ['<script>alert(1)</script>', 'Tea & cake \uFFFF\uD83D'],
    salary: { min: 71_234, showSalary: false },
    aiCriteria: { customCriteria: { skills: ['Secret skill'] } },
  });
  expect(job.distributionError).toBeUndefined();

  for (const [board, [path, required]] of Object.entries(FEEDS)) {
    const {
      jobPath,
      jobs: [entry, ...others],
    } = await feed(board);
    expect([board, jobPath, others]).toEqual([board, path, []]);
    expect(Object.keys(entry)).toEqual(expect.arrayContaining(required.split(' ')));
    expect([entry.title ?? entry.name, entry.company]).toEqual([title, 'Harbor & Sons <Clinic>']);
    expect((entry.url ?? entry.link ?? entry.applyUrl).toLowerCase()).toBe(`${job.jobUrl}?source=${board}`);
    expect(entry.description).toContain('<li>&lt;script');
    expect(JSON.stringify(entry)).not.toMatch(/71,?234|Secret skill/);
  }
  expect((await feed('indeed')).jobs[0].description).toContain('Tea & cake');
});

test('any text is written as well-formed XML, less what XML cannot hold', () => {
  const piece = fc.constantFrom(']', ']]', '>', ']]>', '<![CDATA[', '&', '\0', '\v', '\uFFFE', '😀', 'é');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const kept = pieces.filter((each) => !['\0', '\v', '\uFFFE'].includes(each)).join('');
      expect(parseFeed(elements({ job: { text: `a${pieces.join('')}` } })).jobs).toEqual([
        { text: `a${kept}` },
      ]);
    }),
    { seed: 9 },
  );
});

test('Indeed Apply data comes with the credentials, and keeps to its limits', async () => {
  const { advertise, feed, edit, enterCredentials } = await newDistributing();
  const job = await advertise(['indeed'], { title: `A&B = ${'x'.repeat(43)}😀 and more` });
  const [plain] = (await feed('indeed')).jobs;
  expect(plain).toMatchObject({ salary: '$70,000 – $90,000 a year', country: 'US', jobtype: 'fulltime' });
  expect(plain['indeed-apply-data']).toBeUndefined();

  await enterCredentials('indeed-apply', { id: 'token', secret: 'secret' });
  const data = (await feed('indeed')).jobs[0]['indeed-apply-data'];
  expect(data).toContain('indeed-apply-jobCompanyName=Harbor+Clinic&');
  expect(Object.fromEntries(new URLSearchParams(data))).toMatchObject({
    'indeed-apply-apiToken': 'token',
    'indeed-apply-jobId': job._id,
    'indeed-apply-jobTitle': `A&B = ${'x'.repeat(43)}`,
    'indeed-apply-jobLocation': 'Chicago, IL 60601',
  });

  await edit(job, { distribution: { easyApply: false } });
  expect((await feed('indeed')).jobs[0]['indeed-apply-data']).toBeUndefined();
});

test('a conditional request is answered 304 until the very next change', async () => {
  const { call, company, advertise, board, edit, feed } = await newDistributing();
  const job = await advertise(['adzuna']);
  const { feedUrl } = await board('adzuna');
  const statusesAround = async (change) => {
    const response = await fetch(feedUrl);
    await response.text();
    const conditions = [
      { 'if-none-match': response.headers.get('etag') },
      { 'if-modified-since': response.headers.get('last-modified') },
    ];
    const ask = () =>
      Promise.all(conditions.map(async (headers) => (await fetch(feedUrl, { headers })).status));
    const before = await ask();
    await change();
    return [...before, ...(await ask())];
  };
  const rename = async () => {
    await call('PUT /companies/:companyId', {
      params: { companyId: company._id },
      body: { name: 'Harbor Health' },
    });
    await eventually(async () => expect((await feed('adzuna')).jobs[0].company).toBe('Harbor Health'));
  };
  for (const change of [
    () => edit(job, { title: 'Charge Nurse' }),
    rename,
    () => edit(job, { status: 'closed' }),
  ])
    expect(await statusesAround(change)).toEqual([304, 304, 200, 200]);
  expect((await feed('adzuna')).jobs).toEqual([]);
});

test('only a board’s own read counts as a fetch, and only the right address answers', async () => {
  const { advertise, board, feed, posting, company } = await newDistributing();
  const job = await advertise(['talent']);
  const { feedUrl } = await board('talent');
  await (await fetch(`${feedUrl}?preview`)).text();
  expect((await board('talent')).lastFetchedAt).toBeUndefined();

  await feed('talent');
  const { lastFetchedAt, lastFetchedBy } = await board('talent');
  expect([(await posting(job, 'talent')).lastFetchedAt, lastFetchedBy]).toEqual([
    lastFetchedAt,
    'FeedReader/1.0',
  ]);
  expect((await posting(await advertise(['talent']), 'talent')).lastFetchedAt).toBeUndefined();

  for (const path of [
    `/job-feeds/${company._id}/talent.xml`,
    feedUrl.split('/api')[1].replace('talent', 'google'),
  ])
    expect((await http('GET', path)).body.code).toBe('JOB_FEED_NOT_FOUND');
});

test('a long feed arrives whole, and Jooble’s leaves out old jobs', async () => {
  const { advertise, feed, posting } = await newDistributing();
  const job = await advertise(['jooble', 'careerjet']);
  await withDatabase('muster_jobs', async (database) => {
    const jobs = database.collection('jobs');
    const record = await jobs.findOne({ _id: job._id });
    const copies = Array.from({ length: 230 }, (_, index) => ({
      ...record,
      _id: index.toString(16).padStart(4, '0') + job._id.slice(4),
      description: 'Care. '.repeat(index < 40 ? 8000 : 30),
    }));
    await jobs.insertMany(copies);
    await jobs.updateOne({ _id: job._id }, { $set: { publishedAt: new Date(Date.now() - 46 * 86_400_000) } });
  });
  expect(new Set((await feed('careerjet')).jobs.map(({ id }) => id)).size).toBe(231);
  expect((await feed('jooble')).jobs).toHaveLength(230);
  expect((await posting(job, 'jooble')).lacks).toEqual([{ code: 'recent-date', limit: 45 }]);
});
