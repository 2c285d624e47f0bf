import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import {
  eventually,
  kill,
  mailsTo,
  mailTo,
  newInterviewing,
  stackSettings,
  untilHealthy,
  windowIn,
} from '@muster/testing';

test('fifty confirmations at once, across two replicas, make one interview', async () => {
  const replica = spawn(process.execPath, ['dist/api/interviews/main.js'], {
    env: { ...stackSettings(), LOG_LEVEL: 'info' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let log = '';
  replica.stdout.on('data', (text) => (log += text));
  try {
    const { call, enter, offer } = await newInterviewing();
    await eventually(async () => {
      await call('GET /interviews/upcoming');
      expect(log).toContain('interviews.listUpcoming');
    });
    const links = [];
    for (let index = 0; index < 50; index++) {
      const availableSlots = [windowIn(3, `09:${10 + (index % 25)}`)];
      links.push(await offer({ applicantId: (await enter())._id, availableSlots }));
    }

    const answers = await Promise.all(links.map((link) => link.confirm(0)));
    expect(answers.map(({ body }) => body.code ?? 'booked').sort()).toEqual([
      ...Array(49).fill('SLOT_TAKEN'),
      'booked',
    ]);
    expect((await call('GET /interviews')).page.total).toBe(1);
    const byReplica = log.split('\n').filter((line) => line.includes('interviews.confirmSlot')).length;
    expect(byReplica > 0 && byReplica < 50).toBe(true);

    const { slots } = (await links[answers.findIndex(({ status }) => status === 409)].view()).body.data;
    expect([slots[0].available, slots.some(({ available }) => available)]).toEqual([false, true]);
  } finally {
    replica.kill();
    await once(replica, 'close');
  }
}, 180_000);

test('a reminder and the scorecard request outlast the service and Redis, and come on time', async () => {
  const { user, applicant, enter, schedule, saveAvailability } = await newInterviewing();
  await saveAvailability({ reminders: [5] });
  const due = Date.now() + 20_000;
  const minutesFromDue = (minutes) => new Date(due + minutes * 60_000).toISOString();
  await schedule(minutesFromDue(5));
  await schedule(minutesFromDue(-30), { applicantId: (await enter())._id, overrideConflicts: true });

  for (const name of ['interviews', 'redis']) await kill(name);
  await untilHealthy();
  for (const mail of [
    await mailTo(applicant.personalInfo.email, /^Reminder/),
    await mailTo(user.email, /^Your scorecard/),
  ])
    expect(Date.parse(mail.Date)).toBeGreaterThan(due - 1000);
  expect(
    (await mailsTo(applicant.personalInfo.email)).filter(({ Subject }) => /^Reminder/.test(Subject)),
  ).toHaveLength(1);
}, 180_000);
