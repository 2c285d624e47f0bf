import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { RspackCLI } from '@rspack/cli';
import { rspack, type RspackOptions, type Stats } from '@rspack/core';
import { report } from '../../bin/lib/terminal.js';

function foldersIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => path.join(folder, name));
}

/** Every `apps/<side>/<app>/rspack.config.ts`, loaded as `rspack build` would load it. */
async function loadConfigurations(root: string): Promise<RspackOptions[]> {
  const files = foldersIn(path.join(root, 'apps'))
    .flatMap(foldersIn)
    .map((app) => path.join(app, 'rspack.config.ts'))
    .filter(existsSync);
  const configurations: RspackOptions[] = [];
  for (const file of files) {
    const { config } = await new RspackCLI().loadConfig({ config: file });
    configurations.push(...[config].flat());
  }
  return configurations;
}

/**
 * Builds every app, and again on each change until the process ends. Whenever all of them compile, `onBuilt` gets
 * the output folders, relative to `dist`, that have changed since its last call.
 */
export async function watchApps(root: string, onBuilt: (outputs: string[]) => void): Promise<void> {
  const hashes = new Map<string, string | null>();
  const changed = new Set<string>();
  const broken = new Set<string>();

  function note(stats: Stats): void {
    const output = path.relative(path.join(root, 'dist'), stats.compilation.compiler.outputPath);
    if (stats.hasErrors()) {
      broken.add(output);
      return report(stats.toString({ preset: 'errors-only', colors: process.stderr.isTTY }));
    }
    broken.delete(output);
    if (hashes.get(output) !== stats.hash) changed.add(output);
    hashes.set(output, stats.hash);
  }

  rspack(await loadConfigurations(root)).watch({ aggregateTimeout: 100 }, (error, result) => {
    if (error) return report(`The build failed: ${error.message}`);
    result?.stats.forEach(note);
    if (broken.size > 0) return report('Waiting for the errors above to be mended');
    if (changed.size > 0) onBuilt([...changed]);
    changed.clear();
  });
}
