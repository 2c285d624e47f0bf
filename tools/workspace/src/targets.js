// An Nx plugin that gives each project the targets that follow from its files. Nx loads it unbuilt, hence JavaScript.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** @typedef {Record<string, import('@nx/devkit').TargetConfiguration>} Targets */

/** The files of `npm test`. */
const TEST_FILE = /(?<!\.slow)\.(test|spec)\.ts$/;

/** @param {string[]} files What every project's result depends on, besides its own and its dependencies' files. */
const inputsWith = (...files) => [
  'default',
  '^default',
  'toolchain',
  ...files.map((file) => `{workspaceRoot}/${file}`),
];

/**
 * @param {string} root
 * @param {string} folder
 * @returns {Targets}
 */
function testTarget(root, folder) {
  const tests = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    TEST_FILE.test(file),
  );
  if (tests.length === 0) return {};
  const needsMuster = tests.some((file) =>
    /from '@muster\/testing(\/world)?'|testing\/launch'/.test(readFileSync(path.join(folder, file), 'utf8')),
  );
  return {
    test: needsMuster
      ? {
          command: `node tools/test-runner/run.js ${root}/`,
          inputs: inputsWith('jest.config.js', 'tools/test-runner/**'),
          // Each starts a Muster of its own.
          parallelism: false,
        }
      : {
          command: `npm run -s jest -- ${root}/ --testPathIgnorePatterns slow.test.ts`,
          inputs: inputsWith('jest.config.js'),
        },
  };
}

/**
 * @param {string} root
 * @returns {Targets}
 */
function remoteTargets(root) {
  // Not into `dist`, from which a Muster running in this checkout serves its built-in remotes.
  const output = `.releases/${path.basename(root)}`;
  const config = `-c ${root}/rspack.config.ts`;
  return {
    bundle: {
      command: `rspack build ${config} --output-path ${output}`,
      cache: true,
      inputs: ['production', '^production', 'toolchain'],
      outputs: [`{workspaceRoot}/${output}`],
    },
    dev: { command: `rspack serve ${config}`, continuous: true, options: { env: { MUSTER_IN_SHELL: '1' } } },
    serve: { command: `rspack serve ${config}`, continuous: true, options: { env: { MUSTER_ALONE: '1' } } },
  };
}

/** @type {import('@nx/devkit').CreateNodes} */
export const createNodes = [
  '{apps,libs,tools}/**/project.json',
  (files, _options, { workspaceRoot }) =>
    files.map((file) => {
      const root = path.posix.dirname(file);
      const folder = path.join(workspaceRoot, root);
      const targets = {
        lint: { command: `eslint ${root} --max-warnings 0`, inputs: inputsWith('eslint.config.js') },
        ...testTarget(root, folder),
        ...(existsSync(path.join(folder, 'src/remote.tsx')) && remoteTargets(root)),
      };
      return [file, { projects: { [root]: { targets } } }];
    }),
];
