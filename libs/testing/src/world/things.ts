// The files, rules and outside servers that a world's records are made with.
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { startCalendarServer } from '../calendar-server';
import { CARPENTER, pdfOf } from '../hiring';
import { startIdentityProvider } from '../identity-provider';
import { startWebhookReceiver } from '../webhook-receiver';

const calendars = await startCalendarServer();
const receiver = await startWebhookReceiver();
export const calendar = { kind: 'ics', url: calendars.publish().url };
export const identityProvider = await startIdentityProvider();
export const resume = await pdfOf(CARPENTER);
export const picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
  .png()
  .toBuffer();

export const archive = new File(
  [zipSync({ 'cv.pdf': new Uint8Array(await resume.arrayBuffer()) })],
  'resumes.zip',
);

export const table = new File(['Name\nIda Lind'], 'people.csv');

export const rule = {
  trigger: { type: 'on_interview' },
  actions: [{ type: 'add_tag', config: { tag: 'Seen' }, delay: 9 }],
};

export const hook = { name: 'Walk', url: receiver.url, events: ['applicant.hired'] };

export const stopWorldServers = () =>
  Promise.all([calendars, receiver, identityProvider].map((server) => server.stop()));
