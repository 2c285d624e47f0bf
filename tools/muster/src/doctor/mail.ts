import { connectTo, folderOf } from '@muster/server/mailbox';
import { createTransport } from 'nodemailer';
import { placeOf } from './connection-faults';
import { fault, ok, troublesOr, warning, type Verdict } from './finding';

const isLoopback = (hostname: string): boolean => /^(localhost|127\..*|\[::1\])$/.test(hostname);

/** It connects and signs in, but sends nothing. */
export async function checkSmtp(url: string): Promise<Verdict[]> {
  const transport = createTransport({
    url,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 10_000,
  });
  await transport.verify().finally(() => transport.close());
  const { protocol, hostname, password, searchParams } = new URL(url);
  const isEncrypted =
    protocol === 'smtps:' || ['requireTLS', 'secure'].some((name) => searchParams.get(name) === 'true');
  return troublesOr(
    `${placeOf(url)} ${password ? 'accepts the sign-in' : 'answers'}`,
    password !== '' &&
      !isEncrypted &&
      !isLoopback(hostname) &&
      warning(
        'The password is sent in the clear if the server offers no STARTTLS',
        'Add ?requireTLS=true to SMTP_URL, or use smtps://.',
      ),
  );
}

export async function checkImap(url: string): Promise<Verdict[]> {
  const address = new URL(url);
  const client = await connectTo(address);
  try {
    const folder = folderOf(address);
    return [
      await client.mailboxOpen(folder, { readOnly: true }).then(
        () => ok(`Opened ${folder} at ${placeOf(url)}`),
        () =>
          fault(
            `${placeOf(url)} cannot open the folder ${folder}`,
            'Create it, or correct the path in IMAP_URL.',
          ),
      ),
    ];
  } finally {
    client.close();
  }
}
