// What makes one running Muster differ from another: its data folder and its port.
import path from 'node:path';
import { lockHolder } from './lock.js';
import { listenFault, LOOPBACK } from './ports.js';
import { messageOf, UserError } from './terminal.js';

const DEFAULT_PORT = 3001;
/** One for the gateway and each service. */
const METRICS_PORTS = 6;

/** @param {NodeJS.ProcessEnv} environment */
export const dataFolderOf = (environment) => path.resolve(environment.MUSTER_DATA || '.muster');

/** @param {string} dataFolder */
export const lockOf = (dataFolder) => path.join(dataFolder, 'lock');

/**
 * @param {string} dataFolder
 * @param {number} holder
 */
export const folderInUse = (dataFolder, holder) =>
  new UserError(
    `The data folder ${dataFolder} is in use by a Muster that is already running (process ${holder}). ` +
      'Stop that one, or set MUSTER_DATA and PORT to run another.',
  );

/**
 * @param {string} dataFolder
 * @param {unknown} cause
 */
export const folderUnusable = (dataFolder, cause) =>
  new UserError(
    `The data folder ${dataFolder} cannot be used (${messageOf(cause)}). Set MUSTER_DATA to a folder that you can write to.`,
  );

/** @param {string} dataFolder */
function checkFolderIsFree(dataFolder) {
  let holder;
  try {
    holder = lockHolder(lockOf(dataFolder));
  } catch (error) {
    throw folderUnusable(dataFolder, error);
  }
  if (holder !== undefined) throw folderInUse(dataFolder, holder);
}

/**
 * @param {number} port
 * @param {string} host
 * @param {{ setting: string, other: string }} remedy
 */
async function checkPortIsFree(port, host, { setting, other }) {
  // A value that is no port is refused later, with the other settings.
  if (!Number.isInteger(port) || port < 1 || port > 65_535) return;

  const fault = await listenFault(port, host);
  if (fault === undefined) return;
  if (fault === 'EADDRINUSE') {
    throw new UserError(
      `Port ${port} is already in use. Stop the program that has it, or set ${setting} to ${other}.`,
    );
  }
  if (fault === 'EACCES')
    throw new UserError(`This user may not open port ${port}. Set ${setting} to 1024 or more.`);
  throw new UserError(`Muster cannot listen on ${host} (${fault}). Set HOST to an address of this machine.`);
}

/** @param {NodeJS.ProcessEnv} environment */
async function checkPortsAreFree({ PORT, HOST, METRICS_PORT }) {
  const port = Number(PORT || DEFAULT_PORT);
  const host = HOST || LOOPBACK;
  await checkPortIsFree(port, host, { setting: 'PORT', other: 'another' });
  if (!METRICS_PORT) return;

  const other = `the first of ${METRICS_PORTS} free ports`;
  const ports = Array.from({ length: METRICS_PORTS }, (_, index) => Number(METRICS_PORT) + index);
  if (ports.includes(port))
    throw new UserError(
      `Port ${port} cannot serve both the pages and metrics. Set METRICS_PORT to ${other}.`,
    );
  for (const metricsPort of ports)
    await checkPortIsFree(metricsPort, host, { setting: 'METRICS_PORT', other });
}

/** @param {NodeJS.ProcessEnv} environment */
export async function checkInstanceIsFree(environment) {
  checkFolderIsFree(dataFolderOf(environment));
  await checkPortsAreFree(environment);
}
