// Which installed packages a bundle needs. Whole packages, since many load their own files by computed names.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';

const IMPORT = /(?:^import (?:.* from )?|\bimport\(|\.url\)\.resolve\()["']((?:@[\w.-]+\/)?\w[\w:.-]*)/gm;

/**
 * What a package loads without declaring it.
 * @type {Record<string, string[]>}
 */
const LOADED_BY_NAME = { langchain: ['@langchain/anthropic', '@langchain/openai'] };

/** `muster dev` alone imports a development package, and it needs a checkout. */
const FOR_CHECKOUTS = /^@rspack\//;

/**
 * @param {string} bundle A file, or a folder of them.
 * @returns {string[]}
 */
export function importedBy(bundle) {
  if (statSync(bundle).isDirectory())
    return readdirSync(bundle).flatMap((name) => importedBy(path.join(bundle, name)));
  if (!bundle.endsWith('.js')) return [];
  return [...readFileSync(bundle, 'utf8').matchAll(IMPORT)]
    .flatMap(([, name = '']) => [name, ...(LOADED_BY_NAME[name] ?? [])])
    .filter((name) => !isBuiltin(name) && !FOR_CHECKOUTS.test(name));
}

/**
 * As Node looks for it, but no higher than the working folder.
 * @param {string} name
 * @param {string} from
 * @returns {string | undefined}
 */
function locate(name, from) {
  const folder = path.join(from, 'node_modules', name);
  if (existsSync(path.join(folder, 'package.json'))) return folder;
  return from === '.' ? undefined : locate(name, path.dirname(from));
}

/**
 * The folders of these packages and of all that they depend on.
 * @param {string[]} names
 */
export function withDependencies(names) {
  /** @type {Set<string>} */
  const folders = new Set();
  /** @type {(name: string, from: string, isOptional: boolean) => void} */
  const add = (name, from, isOptional) => {
    const folder = locate(name, from);
    if (!folder && !isOptional) throw new Error(`${name}, which ${from} needs, is not installed`);
    if (!folder || folders.has(folder)) return;
    folders.add(folder);

    const manifest = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const { dependencies, optionalDependencies = {}, peerDependencies = {}, peerDependenciesMeta } = manifest;
    const peers = Object.keys(peerDependencies).filter((peer) => !peerDependenciesMeta?.[peer]?.optional);
    for (const needed of [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers])
      if (!needed.startsWith('@types/')) add(needed, folder, needed in optionalDependencies);
  };
  for (const name of names) add(name, '.', false);
  return [...folders];
}
