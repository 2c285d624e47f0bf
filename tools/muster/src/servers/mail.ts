import { LOOPBACK } from '../../bin/lib/ports.js';
import { acceptsConnections, answersOk, type LocalServer } from './server';

export const mail: LocalServer = {
  name: 'mail',
  setting: 'SMTP_URL',
  program: {
    title: 'Mailpit',
    commands: ['mailpit'],
    versionArgs: ['version', '--no-release-check'],
    oldest: '1.28',
    conda: 'mailpit=1.30.1',
  },

  async plan({ port }) {
    const smtpPort = await port('smtp');
    const smtp = `${LOOPBACK}:${smtpPort}`;
    const inbox = `${LOOPBACK}:${await port('inbox')}`;

    return {
      args: [
        ...['--listen', inbox, '--smtp', smtp, '--database', 'mailpit.db', '--max', '10000'],
        ...['--disable-version-check', '--smtp-disable-rdns', '--block-remote-css-and-fonts'],
      ],
      settings: { SMTP_URL: `smtp://${smtp}`, TEST_INBOX_URL: `http://${inbox}` },
      isReady: async () => (await answersOk(`http://${inbox}/readyz`)) && acceptsConnections(smtpPort),
    };
  },
};
