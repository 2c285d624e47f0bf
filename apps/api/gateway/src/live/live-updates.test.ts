import { expect, test } from '@jest/globals';
import { eventually, http, newCompany, stack } from '@muster/testing';

async function listenAs({ call }) {
  const { data } = await call('POST /live');
  const stop = new AbortController();
  const response = await fetch(`${stack().url}/api${data.path}`, { signal: stop.signal });
  const heard = { text: '', stop: () => stop.abort() };
  const collect = new WritableStream({ write: (chunk) => void (heard.text += chunk) });
  response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(collect)
    .catch(() => undefined);
  return heard;
}

test('a company hears of its own applicants, by id alone, and nothing of another’s', async () => {
  const [ours, theirs] = await Promise.all([newCompany(), newCompany()]);
  const [weHear, theyHear] = await Promise.all([listenAs(ours), listenAs(theirs)]);

  const applicant = await ours.addApplicant(await ours.publishJob());
  await eventually(() =>
    expect(weHear.text).toContain(`"applicant.evaluated","data":{"applicantId":"${applicant._id}"`),
  );
  const theirJob = await theirs.publishJob();
  await eventually(() => expect(theyHear.text).toContain(theirJob._id));

  expect(weHear.text).not.toMatch(/Amara|example\.com/);
  expect(theyHear.text).not.toContain(applicant._id);
  weHear.stop();
  theyHear.stop();
});

test('a signed address serves only its own purpose, and only while its session lasts', async () => {
  const { call, token } = await newCompany();
  const { path } = (await call('POST /live')).data;

  expect((await http('GET', `/live/${token}`)).status).toBe(401);
  expect((await http('GET', '/jobs', { token: path.split('/').at(-1) })).status).toBe(401);
  expect((await http('GET', `/files/${token}`)).status).toBe(404);
  await call('POST /auth/logout');
  expect((await http('GET', path)).status).toBe(401);
});

test('what is meant for one member reaches no colleague', async () => {
  const company = await newCompany();
  const [colleague, job] = await Promise.all([company.addMember('recruiter'), company.publishJob()]);
  const heard = await Promise.all([listenAs(company), listenAs(colleague)]);
  const recipientsIn = ({ text }) => [...new Set(text.match(/(?<="recipientId":")\w+/g))];

  await company.addApplicant(job);
  await eventually(() => expect(heard.map(recipientsIn)).toEqual([[company.user._id], [colleague.user._id]]));
  for (const { stop } of heard) stop();
});

test('a hiring manager hears only of their own jobs', async () => {
  const company = await newCompany();
  const manager = await company.addMember('hiring_manager');
  const { data: ownJob } = await manager.call('POST /jobs', {
    body: { title: 'Porter', description: 'Move patients', status: 'active' },
  });
  const heard = await listenAs(manager);

  const unseen = await company.addApplicant(await company.publishJob());
  const seen = await company.addApplicant(ownJob);
  await eventually(() => expect(heard.text).toContain(seen._id));
  expect(heard.text).not.toContain(unseen._id);
  heard.stop();
});
