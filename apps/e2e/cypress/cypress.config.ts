import { readFileSync } from 'node:fs';
import path from 'node:path';
import { resumeAsPdf } from '@muster/sample-resumes';
import { defineConfig } from 'cypress';

// Cypress runs this file from its own folder; the data folder is named from the repository's root.
const dataFolder = path.resolve('../../..', process.env.MUSTER_DATA ?? '.muster');
const { url, mailUrl } = JSON.parse(readFileSync(path.join(dataFolder, 'run.json'), 'utf8')) as Record<
  string,
  string
>;

async function schedulingLinkFor(email: string): Promise<string> {
  const query = encodeURIComponent(`to:${email} subject:"Choose a time"`);
  for (let tries = 0; tries < 100; tries++) {
    const mail = await (await fetch(`${mailUrl}/view/latest.txt?query=${query}`)).text();
    const [link] = /\/interview\/schedule\/\w+/.exec(mail) ?? [];
    if (link) return link;
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  throw new Error(`No offer reached ${email}`);
}

async function resumeInBase64(): Promise<string> {
  const experience = [
    {
      title: 'Registered Nurse',
      company: 'Lakeview Hospital',
      dates: '2017 - Present',
      bullets: ['Led wound care on a surgical ward'],
    },
  ];
  return Buffer.from(await resumeAsPdf({ name: 'Amara Okafor', experience })).toString('base64');
}

export default defineConfig({
  e2e: {
    baseUrl: url,
    specPattern: '*.cy.ts',
    supportFile: false,
    defaultCommandTimeout: 20_000,
    viewportWidth: 1440,
    viewportHeight: 900,
    setupNodeEvents: (on) => on('task', { schedulingLinkFor, resumeInBase64 }),
  },
});
