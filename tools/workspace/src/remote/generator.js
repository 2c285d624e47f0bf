import { fileURLToPath } from 'node:url';
import { formatFiles, generateFiles, names, readJson, updateJson, writeJson } from '@nx/devkit';
import { addImage } from './image.js';
import { addToShell, MANIFEST, takenSegments } from './shell.js';

/** @typedef {import('@nx/devkit').Tree} Tree */

const FIRST_PORT = 4201;

const WORDS = /** @type {const} */ ([
  { language: 'en', empty: 'Nothing here yet', goTo: 'Go to %' },
  { language: 'es', empty: 'Aún no hay nada aquí', goTo: 'Ir a %' },
  { language: 'fr', empty: 'Rien ici pour le moment', goTo: 'Aller à %' },
  { language: 'de', empty: 'Hier ist noch nichts', goTo: '% öffnen' },
]);

/**
 * @param {Tree} tree
 * @param {string} name
 */
function checkName(tree, name) {
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name))
    throw new Error(`"${name}" cannot name a remote. Use lower-case words and hyphens, such as talent-pool.`);
  for (const folder of [`apps/web/${name}`, `libs/web/${name}`])
    if (tree.exists(folder)) throw new Error(`${folder} exists already. Choose another name.`);
  if (takenSegments(tree).includes(name))
    throw new Error(`Muster already uses /${name}. Choose another name.`);
}

/** @param {Tree} tree */
function nextPort(tree) {
  const ports = Object.keys(readJson(tree, MANIFEST)).map((remote) =>
    Number(tree.read(`apps/web/${remote}/rspack.config.ts`, 'utf8')?.match(/port: (\d+)/)?.[1] ?? 0),
  );
  return Math.max(FIRST_PORT - 1, ...ports) + 1;
}

/**
 * @param {Tree} tree
 * @param {{ name: string, title?: string, es?: string, fr?: string, de?: string }} options
 */
export default async function addRemote(tree, { name, title, ...translated }) {
  checkName(tree, name);
  const folder = `apps/web/${name}`;
  const templates = fileURLToPath(new URL('files', import.meta.url));
  generateFiles(tree, templates, folder, { name, className: names(name).className, port: nextPort(tree) });

  const en = title ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
  for (const { language, empty, goTo } of WORDS) {
    const label = { ...translated, en }[language] ?? en;
    writeJson(tree, `${folder}/src/strings/${language}.json`, { title: label, empty });
    updateJson(tree, `apps/web/shell/src/strings/${language}.json`, (words) => ({
      ...words,
      sections: { ...words.sections, [name]: label },
    }));
    updateJson(tree, `apps/web/shell/src/palette/strings/${language}.json`, (words) => ({
      ...words,
      commands: { ...words.commands, [`open-${name}`]: goTo.replace('%', () => label) },
    }));
  }

  addToShell(tree, name);
  addImage(tree, name);
  await formatFiles(tree);
}
