import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { entryAddress, RELEASES_PATH } from '@muster/server/storage';
import { z } from 'zod';
import { messageOf, UserError } from '../../bin/lib/terminal.js';

const RECORD = 'remote.json';
const ENTRY = 'remote-entry.js';

const buildRecord = z.object({
  name: z.string(),
  libsVersion: z.number(),
  files: z
    .array(z.string().regex(/^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/))
    .refine((files) => files.includes(ENTRY)),
});

/** A remote that is ready to be released. */
export interface Build {
  entry: string;
  libsVersion: number;
  /** What the gateway is to serve, by its path among the releases. Empty where another server does. */
  uploads: Map<string, Buffer>;
}

function recordIn(content: Buffer, remote: string, source: string): z.infer<typeof buildRecord> {
  let record;
  try {
    record = buildRecord.parse(JSON.parse(new TextDecoder().decode(content)));
  } catch {
    throw new UserError(`The ${RECORD} of ${source} is not one that a remote's build wrote.`);
  }
  if (record.name !== remote)
    throw new UserError(`${source} holds the remote "${record.name}", not "${remote}".`);
  return record;
}

export async function buildInFolder(remote: string, folder: string): Promise<Build> {
  const read = (file: string): Promise<Buffer> =>
    readFile(path.join(folder, file)).catch((error: unknown) => {
      throw new UserError(
        `${folder} is not a whole build of a remote; "npx nx bundle web-${remote}" makes one.\n${messageOf(error)}`,
      );
    });
  const { files, libsVersion } = recordIn(await read(RECORD), remote, folder);
  const contents = await Promise.all(
    [RECORD, ...files].map(async (file) => ({ file, content: await read(file) })),
  );

  const hash = createHash('sha256');
  for (const { file, content } of contents) hash.update(`${file} ${content.length}\n`).update(content);
  const release = `${remote}/${hash.digest('hex').slice(0, 12)}`;
  return {
    entry: `${RELEASES_PATH}/${release}/${ENTRY}`,
    libsVersion,
    uploads: new Map(contents.map(({ file, content }) => [`${release}/${file}`, content])),
  };
}

async function download(address: URL): Promise<Buffer> {
  // A browser would hold a redirect's target against the page's policy, which names only this origin.
  const response = await fetch(address, { redirect: 'manual', signal: AbortSignal.timeout(15_000) }).catch(
    (error: Error) => {
      throw new UserError(`${address.href} does not answer: ${messageOf(error.cause ?? error)}`);
    },
  );
  if (!response.ok) throw new UserError(`${address.href} answers ${response.status}, not the file.`);
  if (response.headers.get('cross-origin-resource-policy') === 'same-origin')
    throw new UserError(
      `${address.href} is sent with "Cross-Origin-Resource-Policy: same-origin", so browsers would refuse it.`,
    );
  if (response.headers.get('content-type')?.startsWith('text/html'))
    throw new UserError(`${address.href} answers with a page, not the file.`);
  return Buffer.from(await response.arrayBuffer());
}

/** The address is that of the build's folder, or of its entry file. */
export async function buildAtAddress(remote: string, address: string, publicUrl: string): Promise<Build> {
  const entry = URL.parse(address.endsWith(`/${ENTRY}`) ? address : `${address.replace(/\/$/, '')}/${ENTRY}`);
  if (!entry || entry.search || entry.hash || !entryAddress.safeParse(entry.href).success)
    throw new UserError('Give the address as https://host/folder/, without a password or a query.');
  if (entry.protocol === 'http:' && publicUrl.startsWith('https:'))
    throw new UserError(`Browsers load no script over http into ${publicUrl}. Give an https address.`);

  const { files, libsVersion } = recordIn(await download(new URL(RECORD, entry)), remote, address);
  for (const file of files) await download(new URL(file, entry));
  return { entry: entry.href, libsVersion, uploads: new Map() };
}
