import { hostOf, log } from '@muster/server/runtime';
import type { ImapFlow } from 'imapflow';

export const folderOf = ({ pathname }: URL): string => decodeURIComponent(pathname.slice(1)) || 'INBOX';

export async function connectTo(url: URL): Promise<ImapFlow> {
  const { protocol, port, username, password, searchParams } = url;
  // Most instances read no mailbox, and need not hold the library.
  const { ImapFlow } = await import('imapflow');
  const secure = protocol === 'imaps:';
  const client = new ImapFlow({
    host: hostOf(url),
    port: Number(port) || (secure ? 993 : 143),
    secure,
    // The password never travels in the clear unless the operator says so.
    ...(!secure && { doSTARTTLS: searchParams.get('tls') !== 'off' }),
    auth: { user: decodeURIComponent(username), pass: decodeURIComponent(password) },
    logger: false,
    connectionTimeout: 10_000,
    socketTimeout: 60_000,
  });
  client.on('error', (error: unknown) => log.debug({ err: error }, 'The connection to the mailbox broke'));
  try {
    await client.connect();
    return client;
  } catch (error) {
    client.close();
    throw error;
  }
}
