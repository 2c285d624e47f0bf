import { eventEnvelope } from '@muster/contracts';
import { report, UserError } from '../../bin/lib/terminal.js';
import type { Context } from '../context';
import { checkPart, folderIn, inParallel, readManifest, secrets, storedPart, type Secrets } from './archive';
import { loadDatabases } from './databases';
import { emptyInstance } from './empty-instance';
import { loadFiles, readLines } from './files';
import { resumeWork } from './resume-work';

/** Passwords and tokens that companies entered are sealed with it. */
function checkSealingKey(saved: Secrets): void {
  const { TOKEN_SECRET, ENCRYPTION_KEY } = process.env;
  const key = ENCRYPTION_KEY || saved.ENCRYPTION_KEY || TOKEN_SECRET || saved.TOKEN_SECRET;
  if (key !== (saved.ENCRYPTION_KEY ?? saved.TOKEN_SECRET))
    throw new UserError(
      `${ENCRYPTION_KEY ? 'ENCRYPTION_KEY' : 'TOKEN_SECRET'} differs from the backup’s, so its sealed data would not open. Unset it, or take it from the backup’s secrets.json.`,
    );
}

export async function runRestore(args: string[], context: Context): Promise<number> {
  const { stopping } = context;
  const folder = folderIn(args, 'restore');
  const manifest = readManifest(folder);
  const fill = emptyInstance(context);

  report(`Checking the backup of ${manifest.takenAt}`);
  for (const part of [manifest.secrets, manifest.files, manifest.events, ...manifest.collections])
    await checkPart(folder, part);
  const files = await readLines(folder, manifest.files, storedPart);
  await inParallel.map(files, (part) => checkPart(folder, part));
  const [saved] = (await readLines(folder, manifest.secrets, secrets)) as [Secrets];
  checkSealingKey(saved);

  await fill(async (servers) => {
    report('Restoring the files');
    await loadFiles(servers.store, folder, files, stopping);
    report('Restoring the databases');
    await loadDatabases(servers.mongo, folder, manifest, stopping);
    await resumeWork(servers.mongo, await readLines(folder, manifest.events, eventEnvelope));
  }, saved);
  console.log(
    `Muster is restored as of ${manifest.takenAt}. Start it, and then run "muster mail" to see what is held.`,
  );
  return 0;
}
