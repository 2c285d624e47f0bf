import { FileStore, RemoteReleases } from '@muster/server/storage';
import { messageOf, UserError } from '../../bin/lib/terminal.js';
import { instanceSettings } from '../settings/of-instance';
import { type Instance, list, release, reset, rollBack } from './actions';

const USAGE = 'Usage: muster remote release NAME FOLDER|URL [--force], rollback NAME, reset NAME, or list';

function actionOf(args: string[]): (instance: Instance) => Promise<string> {
  const force = args.includes('--force');
  const words = args.filter((word) => word !== '--force');
  const unknown = words.find((word) => word.startsWith('-'));
  if (unknown) throw new UserError(`There is no option "${unknown}". ${USAGE}`);

  const [action, remote, source, ...surplus] = words;
  if (action === 'list' && args.length === 1) return list;
  if (remote === undefined || surplus.length > 0) throw new UserError(USAGE);
  if (!/^[a-z][a-z\d-]*$/.test(remote))
    throw new UserError(`"${remote}" is not a remote's name, such as jobs. ${USAGE}`);
  if (action === 'release' && source) return (instance) => release(instance, remote, source, force);
  if (action === 'rollback' && args.length === 2) return (instance) => rollBack(instance, remote);
  if (action === 'reset' && args.length === 2) return (instance) => reset(instance, remote);
  throw new UserError(USAGE);
}

export async function runRemote(args: string[]): Promise<number> {
  const action = actionOf(args);
  const { PUBLIC_URL, S3_URL } = instanceSettings('PUBLIC_URL', 'S3_URL');
  const files = new FileStore();
  try {
    console.log(await action({ releases: new RemoteReleases(files), publicUrl: PUBLIC_URL }));
    return 0;
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `The releases in S3 at ${new URL(S3_URL).host} could not be used: ${messageOf(error)}`,
    );
  } finally {
    files.onApplicationShutdown();
  }
}
