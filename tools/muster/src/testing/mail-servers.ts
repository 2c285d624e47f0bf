// For tests: an SMTP server that can be made to fail, and a mailbox. Both are the real programs, on loopback.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import path from 'node:path';
import { ImapFlow } from 'imapflow';
import { freePort, LOOPBACK } from '../../bin/lib/ports.js';
import { locateProgram } from '../programs/locate';
import { mail } from '../servers/mail';
import { acceptsConnections } from '../servers/server';
import { eventually, temporaryFolder } from './launch';

export const DOVECOT = '/usr/sbin/dovecot';

export interface Restartable {
  start(): Promise<void>;
  stop(): Promise<void>;
}

export async function running(
  command: string,
  args: string[],
  port: number,
  env = process.env,
): Promise<Restartable> {
  let child: ChildProcess | undefined;
  const server: Restartable = {
    async start() {
      child = spawn(command, args, { stdio: 'ignore', env });
      await eventually(() => acceptsConnections(port));
    },
    async stop() {
      if (child?.kill()) await once(child, 'exit');
    },
  };
  await server.start();
  return server;
}

export interface SmtpServer extends Restartable {
  url: string;
  inboxUrl: string;
  /** Answers every recipient with this code, or with none again. */
  answerRecipients(code?: number): Promise<unknown>;
}

/** It takes mail for example.com, and refuses any other recipient for good. */
export async function startSmtp(): Promise<SmtpServer> {
  const { file } = await locateProgram(
    { program: mail.program, setting: mail.setting },
    AbortSignal.timeout(300_000),
  );
  const [port, inbox] = [await freePort(), `${LOOPBACK}:${await freePort()}`];
  const args = [
    ...[
      '--listen',
      inbox,
      '--smtp',
      `${LOOPBACK}:${port}`,
      '--database',
      path.join(temporaryFolder(), 'mail.db'),
    ],
    ...[
      '--disable-version-check',
      '--smtp-disable-rdns',
      '--enable-chaos',
      // Or it keeps only the latest 500.
      '--max=0',
      '--smtp-allowed-recipients',
      '@example\\.com$',
    ],
  ];
  return {
    ...(await running(file, args, port)),
    url: `smtp://${LOOPBACK}:${port}`,
    inboxUrl: `http://${inbox}`,
    answerRecipients: (code) =>
      fetch(`http://${inbox}/api/v1/chaos`, {
        method: 'PUT',
        body: JSON.stringify(code ? { Recipient: { ErrorCode: code, Probability: 100 } } : {}),
      }),
  };
}

export interface ImapServer extends Restartable {
  url: string;
  use<T>(work: (client: ImapFlow) => Promise<T>): Promise<T>;
  remove(): Promise<void>;
}

export async function startImap(): Promise<ImapServer> {
  const folder = mkdtempSync(path.join(tmpdir(), 'muster-dovecot-'));
  const home = path.join(folder, 'home');
  mkdirSync(home);
  // Dovecot keeps no mail as root.
  const isRoot = process.getuid?.() === 0;
  const user = isRoot ? 'nobody' : userInfo().username;
  const group = execFileSync('id', ['-gn', user], { encoding: 'utf8' }).trim();
  chmodSync(folder, 0o755);
  chmodSync(home, 0o777);
  const [port, pass] = [await freePort(), 'p@ss/word'];
  const config = path.join(folder, 'dovecot.conf');
  writeFileSync(
    config,
    `protocols = imap
listen = ${LOOPBACK}
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/log
ssl = no
first_valid_uid = 1
mail_location = maildir:${home}/mail
${isRoot ? '' : `default_internal_user = ${user}\ndefault_internal_group = ${group}\ndefault_login_user = ${user}`}
passdb {
  driver = static
  args = password=${pass}
}
userdb {
  driver = static
  args = uid=${user} gid=${group} home=${home}
}
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
}
`,
  );
  const server = await running(DOVECOT, ['-F', '-c', config], port);
  return {
    ...server,
    url: `imap://jobs:${encodeURIComponent(pass)}@${LOOPBACK}:${port}?tls=off`,
    async use(work) {
      const client = new ImapFlow({
        host: LOOPBACK,
        port,
        secure: false,
        auth: { user: 'jobs', pass },
        logger: false,
      });
      await client.connect();
      await client.mailboxOpen('INBOX');
      return work(client).finally(() => client.logout());
    },
    async remove() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
