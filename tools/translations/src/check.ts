import { readdirSync } from 'node:fs';
import path from 'node:path';
import { differencesFrom, readStrings } from './strings';
import { unusedKeys } from './usage';

export interface Rules {
  languages: readonly string[];
  /** For strings that are used beyond their own project, the source files that use them. */
  sharedWith?: Record<string, RegExp>;
}

const NOT_SOURCE = /^(\.|node_modules$|dist$)/;

function filesIn(root: string, folder = '.'): string[] {
  return readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const file = path.posix.join(folder, entry.name);
      return entry.isDirectory() ? filesIn(root, file) : [file];
    });
}

const foldersWith = (name: string, files: string[]): string[] =>
  files.filter((file) => path.posix.basename(file) === name).map((file) => path.posix.dirname(file));

/** What is wrong with each folder that holds an `en.json`, by its path from `root`. */
export function checkTranslations(root: string, rules: Rules): Record<string, string[]> {
  const files = filesIn(root);
  const projects = foldersWith('project.json', files);
  const sources = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file));

  function faultsOf(folder: string): string[] {
    const english = readStrings(path.join(root, folder), 'en') ?? new Map<string, string>();
    const differences = rules.languages.flatMap((language) => {
      const strings = readStrings(path.join(root, folder), language);
      const faults = strings ? differencesFrom(english, strings, language) : ['the file is missing'];
      return faults.map((fault) => `${language}.json: ${fault}`);
    });

    const owner = projects.find((project) => folder.startsWith(`${project}/`));
    const users = sources
      .filter((file) => file.startsWith(`${owner}/`) || rules.sharedWith?.[folder]?.test(file))
      .map((file) => path.join(root, file));
    return [...differences, ...unusedKeys(english.keys(), users).map((key) => `en.json: ${key} is unused`)];
  }

  return Object.fromEntries(foldersWith('en.json', files).map((folder) => [folder, faultsOf(folder)]));
}
