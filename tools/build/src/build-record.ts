import { readFileSync } from 'node:fs';
import type { Compiler } from '@rspack/core';
import { fromRoot } from './page-config';

const NAME = 'BuildRecord';
const VERSION_FILE = 'libs/web/host/src/libs-version.ts';

/** Read as text: an import would make every build, the servers' too, depend on the web libs. */
function libsVersion(): number {
  const version = /LIBS_VERSION: number = (\d+)/.exec(readFileSync(fromRoot(VERSION_FILE), 'utf8'))?.[1];
  if (!version) throw new Error(`${VERSION_FILE} does not set LIBS_VERSION to a number`);
  return Number(version);
}

/** Emits what `muster remote release` checks: whose files these are, which there are, and for which libs. */
export class BuildRecord {
  constructor(
    private readonly app: string,
    private readonly filename: string,
  ) {}

  apply(compiler: Compiler): void {
    const { Compilation, sources } = compiler.rspack;
    compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
      compilation.hooks.processAssets.tap(
        { name: NAME, stage: Compilation.PROCESS_ASSETS_STAGE_REPORT },
        () => {
          const files = compilation.getAssets().map(({ name }) => name);
          const record = { name: this.app, libsVersion: libsVersion(), files: files.sort() };
          compilation.emitAsset(this.filename, new sources.RawSource(JSON.stringify(record, null, 2)));
        },
      );
    });
  }
}
