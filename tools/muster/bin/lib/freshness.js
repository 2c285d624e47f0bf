// Quick answers to "is there anything to install?" and "is there anything to build?".
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

const SOURCES = [
  'apps',
  'libs',
  'tools',
  'package.json',
  'package-lock.json',
  'nx.json',
  'tsconfig.base.json',
];
const NOT_BUILT_FROM = /^(\.|node_modules$|e2e$)|\.test\.ts$/;

/** @typedef {{ version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }} LockedPackage */

/**
 * @param {string} file
 * @returns {Record<string, LockedPackage | undefined>}
 */
function packagesIn(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8')).packages ?? {};
  } catch {
    return {};
  }
}

/**
 * Compares the lockfile with the record that npm writes at the end of every install.
 * @param {string} root
 * @param {{ dev: boolean }} needs Whether development dependencies count.
 */
export function isInstalled(root, needs) {
  const locked = Object.entries(packagesIn(path.join(root, 'package-lock.json')));
  const installed = packagesIn(path.join(root, 'node_modules/.package-lock.json'));
  return (
    locked.length > 0 &&
    locked.every(([folder, { version, dev, optional, devOptional } = {}]) => {
      if (folder === '' || (dev && !needs.dev)) return true;
      const found = installed[folder];
      return found
        ? found.version === version && existsSync(path.join(root, folder))
        : optional || devOptional;
    })
  );
}

/**
 * Changes whenever a file is added, removed or written. It reads no contents: Nx does, if it comes to a build.
 * @param {string} root
 * @param {string[]} entries
 */
function fingerprint(root, entries) {
  const hash = createHash('sha256');
  /** @param {string} entry */
  const visit = (entry) => {
    const stats = statSync(path.join(root, entry), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return void hash.update(`${entry} ${stats?.size} ${stats?.mtimeMs}\n`);
    for (const name of readdirSync(path.join(root, entry)).sort()) {
      if (!NOT_BUILT_FROM.test(name)) visit(`${entry}/${name}`);
    }
  };
  entries.forEach(visit);
  return hash.digest('hex');
}

/** @param {string} root */
export const sourcesFingerprint = (root) => fingerprint(root, SOURCES);

/**
 * Tells a finished build from one that was since deleted or overwritten, as `muster dev` does.
 * @param {string} root
 */
export const outputFingerprint = (root) => fingerprint(root, ['dist']);
