import { expect, test } from '@jest/globals';
import { apply, mailTo, newCompany } from '@muster/testing';

test('the receipt names the employer and the job', async () => {
  const { publishJob } = await newCompany();
  const mail = await mailTo(await apply(await publishJob()), /^Application received/);
  expect(mail.Subject).toBe('Application received: Registered Nurse at Harbor Clinic');
  expect(mail.From.Name).toBe('Harbor Clinic');
  for (const part of [mail.Text, mail.HTML])
    expect(part).toMatch(/Hello Amara,[^]*Registered Nurse at Harbor Clinic/);
});
