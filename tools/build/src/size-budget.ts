import { gzipSync } from 'node:zlib';
import type { Compilation, Compiler } from '@rspack/core';

export interface Budget {
  /** What is measured, as the build's report names it. */
  label: string;
  /** Of gzipped JavaScript, at 1,000 bytes each. */
  kilobytes: number;
  /**
   * Named `import()` calls that the measured screen never makes. Everything else is counted, so new code
   * weighs on the budget until someone says here that it does not load. Translations never count.
   */
  except?: string[];
}

const NAME = 'SizeBudget';

/** A file named after its language, such as `./de.json`. */
const TRANSLATION = /\/[a-z]{2}\.json$/;

function filesOnlyIn(compilation: Compilation, groupNames: string[]): Set<string> {
  const exempt = new Set<string>();
  const needed = new Set<string>();
  for (const group of compilation.chunkGroups) {
    const isTranslation = group.origins.some(({ request }) => TRANSLATION.test(request ?? ''));
    const files = isTranslation || groupNames.includes(group.name ?? '') ? exempt : needed;
    for (const file of group.getFiles()) files.add(file);
  }
  return new Set([...exempt].filter((file) => !needed.has(file)));
}

/** Reports the gzipped size of a build's JavaScript, and fails the build when it is over the budget. */
export class SizeBudget {
  constructor(private readonly budget: Budget) {}

  apply(compiler: Compiler): void {
    const { label, kilobytes, except = [] } = this.budget;
    const { Compilation, WebpackError } = compiler.rspack;

    compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
      compilation.hooks.processAssets.tap(
        { name: NAME, stage: Compilation.PROCESS_ASSETS_STAGE_REPORT },
        () => {
          const exempt = filesOnlyIn(compilation, except);
          const bytes = compilation
            .getAssets()
            .filter(({ name }) => /\.m?js$/.test(name) && !exempt.has(name))
            .reduce((sum, { source }) => sum + gzipSync(source.buffer()).length, 0);

          const report = `${label}: ${(bytes / 1000).toFixed(1)} kB of gzipped JavaScript (budget ${kilobytes} kB)`;
          if (bytes > kilobytes * 1000) compilation.errors.push(new WebpackError(`Over budget. ${report}`));
          else compiler.getInfrastructureLogger(NAME).info(report);
        },
      );
    });
  }
}
