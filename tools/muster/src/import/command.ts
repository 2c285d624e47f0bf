import { ApiError } from '@muster/contracts/client';
import { FileFault } from '@muster/importing';
import { UserError } from '../../bin/lib/terminal.js';
import { printable } from '../system/printable';
import { dryRun } from './dry-run';
import { readImportOptions } from './options';
import { print } from './output';
import { importThroughApi, undoThroughApi } from './through-api';

export async function runImport(args: string[]): Promise<number> {
  const options = readImportOptions(args, process.env);
  const { undo, isDryRun, file, json, url } = options;
  try {
    return await (undo !== undefined
      ? undoThroughApi(undo, options)
      : isDryRun
        ? dryRun(options)
        : importThroughApi(options));
  } catch (error) {
    if (!(error instanceof FileFault || error instanceof UserError || error instanceof ApiError)) throw error;
    const particulars =
      error instanceof ApiError
        ? [...(error.status === 0 ? [url] : []), ...error.issues.map(({ message }) => message)]
        : [];
    const message = [...new Set([error.message, ...particulars])].join(': ');
    if (json && file) await print(`${JSON.stringify({ file, error: message })}\n`);
    throw new UserError(printable(file ? `${file}: ${message}` : message));
  }
}
