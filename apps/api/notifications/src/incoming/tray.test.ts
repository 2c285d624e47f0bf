import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { newCompany, withDatabase } from '@muster/testing';

test('the tray is searched by every word typed, in the sender, the subject or the text', async () => {
  const { company, call } = await newCompany();
  const mail = (senderName, subject, text) => ({
    _id: randomBytes(12).toString('hex'),
    companyId: company._id,
    reason: 'unmatched',
    address: 'someone@example.com',
    attachments: [],
    createdAt: new Date(),
    senderName,
    subject,
    text,
  });
  await withDatabase('muster_notifications', (db) =>
    db
      .collection('tray')
      .insertMany([mail('Élodie Roux', 'Nights', 'My licence (RN)'), mail('Bo Lind', 'Days', 'My licence')]),
  );
  const found = async (search) =>
    (await call('GET /mail/tray', { query: { search } })).data.map(({ subject }) => subject).sort();

  expect(await found('LICENCE')).toEqual(['Days', 'Nights']);
  expect(await found('élodie (rn')).toEqual(['Nights']);
  expect(await found('lind nights')).toEqual([]);
});
