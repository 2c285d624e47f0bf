import { updateJson } from '@nx/devkit';

/** @typedef {import('@nx/devkit').Tree} Tree */

export const MANIFEST = 'apps/web/shell/remotes.json';
const SECTIONS = 'apps/web/shell/src/remotes/sections.ts';
const NAVIGATION = 'apps/web/shell/src/frame/navigation.tsx';
const COMMANDS = 'apps/web/shell/src/palette/use-commands.tsx';

const PAGE_ROUTES = ['apps/web/shell/src/routes.tsx', 'apps/web/careers/src/server/renderer.ts'];
/** Under `/` or `/static`. */
const OF_THE_GATEWAY = ['api', 'static', 'releases', 'in-development'];

/**
 * The first segments of the paths that are in use.
 * @param {Tree} tree
 */
export function takenSegments(tree) {
  /** @type {(file: string, pattern: RegExp) => (string | undefined)[]} */
  const found = (file, pattern) =>
    [...(tree.read(file, 'utf8') ?? '').matchAll(pattern)].map(([, segment]) => segment);
  return [
    ...OF_THE_GATEWAY,
    ...found(SECTIONS, /^ +'?([\w-]+)'?: '/gm),
    ...PAGE_ROUTES.flatMap((file) => found(file, /'\/([\w-]+)/g)),
  ];
}

/**
 * @param {Tree} tree
 * @param {string} file
 * @param {string} landmark
 * @param {string} addition
 */
function insertBefore(tree, file, landmark, addition) {
  const source = tree.read(file, 'utf8') ?? '';
  if (!source.includes(landmark))
    throw new Error(`${file} no longer has "${landmark}", where the generator adds a remote.`);
  tree.write(
    file,
    source.replace(landmark, () => addition + landmark),
  );
}

/**
 * Gives a remote its manifest entry, its route, its link and its command in the palette.
 * @param {Tree} tree
 * @param {string} name
 */
export function addToShell(tree, name) {
  updateJson(tree, MANIFEST, (entries) => ({ ...entries, [name]: `/static/${name}/remote-entry.js` }));
  insertBefore(tree, SECTIONS, "settings: 'settings',", `'${name}': '${name}',\n`);
  insertBefore(tree, NAVIGATION, "{ section: 'settings',", `{ section: '${name}', Icon: Blocks },\n`);
  insertBefore(tree, COMMANDS, "['settings',", `['open-${name}', Blocks, '/${name}', true],\n`);
  for (const file of [NAVIGATION, COMMANDS])
    if (!/^ +Blocks,$/m.test(tree.read(file, 'utf8') ?? ''))
      insertBefore(tree, file, 'BriefcaseBusiness,', 'Blocks,\n');
}
