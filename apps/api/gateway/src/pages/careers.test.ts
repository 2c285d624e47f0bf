import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { DomUtils, parseDocument } from 'htmlparser2';
import { apply, eventually, mailTo, newCompany, stack, windowIn } from '@muster/testing';

const browser = () => ({
  'user-agent': `Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.${Math.random()}`,
});

async function open(address: string, headers = {}, method = 'GET') {
  const response = await fetch(new URL(address, stack().url), { headers, method, redirect: 'manual' });
  const source = await response.text();
  const document = parseDocument(source);
  const all = (tag: string, attributes = {}) =>
    DomUtils.findAll(
      ({ name, attribs }) =>
        name === tag && Object.entries(attributes).every(([key, value]) => attribs[key] === value),
      document.children,
    );
  const texts = (tag: string, attributes = {}) => all(tag, attributes).map(DomUtils.textContent);
  return {
    status: response.status,
    headers: response.headers,
    source,
    all,
    texts,
    language: all('html')[0]?.attribs.lang,
    isIndexed: all('meta', { name: 'robots', content: 'noindex' }).length === 0,
    postings: texts('script', { type: 'application/ld+json' }).map((json) => JSON.parse(json)),
    link: (text: string) => all('a').find((link) => DomUtils.textContent(link) === text)?.attribs.href,
  };
}

test('the job page and the form describe the job to search engines, and the board does not', async () => {
  const { publishJob } = await newCompany();
  const job = await publishJob({
    description: '<p>Care for <b>adults</b>.</p>',
    responsibilities: ['Lead rounds'],
    benefits: ['30 days off'],
    type: 'part-time',
    location: { city: 'Köln', country: 'Allemagne' },
    salary: { min: 28, max: 34.5, currency: 'EUR', type: 'hourly' },
    closingDate: windowIn(20).date,
  });
  for (const address of [job.jobUrl, job.applyUrl]) {
    const page = await open(address);
    expect([page.status, page.isIndexed]).toEqual([200, true]);
    expect(page.all('link', { rel: 'canonical' })[0].attribs.href).toBe(job.jobUrl);
    expect(page.all('meta', { property: 'og:description' })[0].attribs.content).toBe('Care for adults.');
    expect(page.postings).toMatchObject([
      {
        '@type': 'JobPosting',
        title: job.title,
        description: expect.stringMatching(
          /^<p>Care for <strong>adults.*Lead rounds.*BLS certification.*30 days off/,
        ),
        datePosted: job.publishedAt,
        validThrough: job.closesAt,
        employmentType: 'PART_TIME',
        hiringOrganization: { name: 'Harbor Clinic' },
        jobLocation: { address: { addressLocality: 'Köln', addressCountry: 'DE' } },
        baseSalary: { currency: 'EUR', value: { minValue: 28, maxValue: 34.5, unitText: 'HOUR' } },
      },
    ]);
  }
  expect((await open(job.careersUrl)).all('script')).toEqual([]);

  const remote = await publishJob({ location: { type: 'remote', country: 'Canada' } });
  const [posting] = (await open(remote.jobUrl)).postings;
  expect(posting).toMatchObject({
    jobLocationType: 'TELECOMMUTE',
    applicantLocationRequirements: { name: 'CA' },
  });
  expect(posting).not.toHaveProperty('jobLocation');
});

test('hidden pay, criteria and knock-outs are in no page, nor in a preview, which is not indexed', async () => {
  const { publishJob, call } = await newCompany();
  const body = {
    title: 'Night Nurse',
    description: 'Nights.',
    salary: { min: 73_219.5, max: 98_761.5, showSalary: false },
    aiCriteria: { customCriteria: { skills: ['Secret handshake'] } },
    screeningQuestions: [{ question: 'Years on nights?', type: 'number', knockOut: { min: 41_357.5 } }],
  };
  const job = await publishJob(body);
  const { data: preview } = await call('POST /jobs/preview', { body });
  for (const address of [job.careersUrl, job.jobUrl, job.applyUrl, preview.path]) {
    const { source } = await open(address);
    expect(source).toContain('Night Nurse');
    expect(source).not.toMatch(/73,?219\.5|98,?761\.5|41,?357\.5|handshake|knockOut|baseSalary/);
  }
  const page = await open(preview.path);
  expect([page.isIndexed, page.postings, page.link('Apply')]).toEqual([false, [], undefined]);
  expect(page.source).toContain('Years on nights?');
  expect((await open('/careers/preview/unknown')).status).toBe(404);
});

test('a closed job is gone, a draft or deleted one was never there, and only open ones are in the sitemap', async () => {
  const { publishJob, call } = await newCompany();
  const [active, closed, deleted] = [
    await publishJob(),
    await publishJob({ language: 'fr' }),
    await publishJob(),
  ];
  const draft = await publishJob({ status: 'draft' });
  await call('PUT /jobs/:id', { params: { id: closed._id }, body: { status: 'closed' } });
  await call('DELETE /jobs/:id', { params: { id: deleted._id } });

  for (const address of ['jobUrl', 'applyUrl']) {
    const pages = await Promise.all([closed, draft, deleted].map((job) => open(job[address])));
    expect(pages.map(({ status }) => status)).toEqual([410, 404, 404]);
    expect(stack().url + pages[0].link('Voir les offres de Harbor Clinic')).toBe(active.careersUrl);
    expect(pages[1].source + pages[2].source).not.toMatch(/Harbor Clinic|Nurse/);
  }
  for (const address of ['/careers/no-such-board', '/apply/company', `/careers/${'x'.repeat(300)}`])
    expect((await open(address)).status).toBe(404);

  const sitemap = await open('/sitemap.xml');
  expect(sitemap.headers.get('content-type')).toMatch(/^application\/xml/);
  const ours = sitemap.texts('loc').filter((url) => `${url}/`.startsWith(`${active.careersUrl}/`));
  expect(ours.sort()).toEqual([active.careersUrl, active.jobUrl]);
  expect((await open('/robots.txt')).source).toContain(`Sitemap: ${stack().url}/sitemap.xml`);
});

test("an earlier address and the company's id lead to the present one, with the query", async () => {
  const { publishJob, call, company } = await newCompany();
  const job = await publishJob();
  const slug = `clinic-${randomUUID()}`;
  await call('PUT /careers-site', { body: { slug } });
  for (const [address, present] of [
    [job.careersUrl, `/careers/${slug}`],
    [`/careers/${company._id}`, `/careers/${slug}`],
    [job.jobUrl, `/careers/${slug}/${job._id}`],
  ]) {
    const { status, headers } = await open(`${address}?source=fair`);
    expect([status, headers.get('location')]).toEqual([301, `${present}?source=fair`]);
  }
});

test('the board searches, filters and turns pages by its address alone', async () => {
  const { publishJob, call, company } = await newCompany();
  await call('PUT /companies/:companyId', {
    params: { companyId: company._id },
    body: { subscription: { name: 'Enterprise' } },
  });
  const { careersUrl } = await publishJob({ title: 'Head Chef', department: 'R&D Kitchen' });
  await Promise.all(Array.from({ length: 50 }, () => publishJob()));

  for (const query of ['search=che&type=', 'department=R%26D+Kitchen'])
    expect((await open(`${careersUrl}?${query}`)).texts('h3')).toEqual(['Head Chef']);
  const first = await open(`${careersUrl}?source=fair`);
  expect([first.texts('h2'), first.texts('h3').length]).toEqual([['51 open jobs'], 50]);
  const second = await open(first.link('Next page'));
  expect(second.link('Head Chef')).toMatch(/\?source=fair$/);
  expect(second.link('Next page')).toBeUndefined();

  const refused = await open(`${careersUrl}?cursor=nonsense&type=other`);
  expect([refused.status, refused.texts('h3').length]).toEqual([200, 50]);
  expect(refused.source).toContain('The filters in this link are not valid');
});

test("the board speaks the visitor's language, and the other pages the job's", async () => {
  const { publishJob } = await newCompany();
  const job = await publishJob({ language: 'de' });
  const french = { 'accept-language': 'ja, fr-CH;q=0.8' };
  expect((await open(job.careersUrl, french)).texts('h1')).toEqual(['Emplois chez Harbor Clinic']);
  expect((await open(job.careersUrl, { 'accept-language': 'ja' })).language).toBe('de');
  expect((await open(job.jobUrl, french)).link('Bewerben')).toBe(`/apply/${job._id}?step=personal`);

  const form = await open(job.applyUrl, french);
  expect(form.source).toContain('Bewerbung senden');
  expect(form.source).not.toMatch(/Submit Application|Envoyer la candidature|Termin wählen/);

  const mail = await mailTo(await apply(job), /./);
  const page = await open(/\/application\/[\w.-]+/.exec(mail.Text)[0], french);
  expect(page.texts('h1')).toEqual(['Ihre Bewerbung ist eingegangen']);
  expect([page.isIndexed, page.headers.get('cache-control')]).toEqual([false, 'no-store']);
  expect(page.source).not.toMatch(/score|shortlisted|"stage"/i);
  expect((await open('/application/unknown')).status).toBe(404);
});

test('views count by source, without cookies, reloads, crawlers or prefetches', async () => {
  const { publishJob, call } = await newCompany();
  const job = await publishJob();
  await open(`${job.jobUrl}?source=crawler`, { 'user-agent': 'Googlebot/2.1' });
  await open(`${job.jobUrl}?source=prefetch`, { ...browser(), 'sec-purpose': 'prefetch;prerender' });
  await open(`${job.jobUrl}?source=head`, browser(), 'HEAD');

  const visitor = browser();
  const board = await open(job.careersUrl, { ...visitor, referer: 'https://de.linkedin.com/feed' });
  const page = await open(board.link(job.title), visitor);
  await open(page.link('Apply'), visitor);
  await open(`${job.applyUrl}?utm_source=Newsletter`, browser());
  await open(job.jobUrl, { ...browser(), referer: 'https://www.example.com/about' });
  expect(page.headers.get('set-cookie')).toBeNull();

  await eventually(async () => {
    const { data } = await call('GET /jobs/:id/analytics', { params: { id: job._id } });
    const views = Object.fromEntries(data.bySource.map(({ source, views }) => [source, views]));
    expect(views).toEqual({ linkedin: 1, newsletter: 1, company_website: 1 });
  });
});

test('markup and template expressions stay text in the page, its head and its data', async () => {
  const text = '</script><img src=x>"&amp; {{7*7}} ${7*7} $t(x) $& {{company}}';
  const { publishJob } = await newCompany({ name: text });
  const job = await publishJob({
    title: text,
    department: text,
    requirements: [text],
    screeningQuestions: [{ question: text, type: 'multi_select', options: [text] }],
  });
  const query = new URLSearchParams({ search: text, source: text, utm_campaign: text, step: 'materials' });

  for (const address of [job.jobUrl, job.applyUrl]) {
    const page = await open(`${address}?${query}`);
    expect([page.texts('h1'), page.texts('title'), page.all('img')]).toEqual([
      [text],
      [`${text} at ${text}`],
      [],
    ]);
    expect(page.all('meta', { property: 'og:title' })[0].attribs.content).toBe(`${text} at ${text}`);
    expect(page.postings).toMatchObject([{ title: text, hiringOrganization: { name: text } }]);
    expect(DomUtils.textContent(parseDocument(page.postings[0].description))).toContain(text);
  }
  const board = await open(job.careersUrl);
  expect([board.texts('h3'), board.all('img')]).toEqual([[text], []]);
  expect((await open(`${job.careersUrl}?${query}`)).all('input', { name: 'search' })[0].attribs.value).toBe(
    text,
  );
  const sitemap = await open('/sitemap.xml');
  expect(sitemap.texts('loc')).toContain(job.jobUrl);
  expect(sitemap.source).not.toMatch(/<img|<\/script/);
});
