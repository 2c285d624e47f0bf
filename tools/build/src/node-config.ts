import path from 'node:path';
import type { Configuration } from '@rspack/core';
import { workspaceRoot } from './workspace';

export interface NodeBundle {
  /** Entry files by output name, relative to the workspace root. */
  entry: Record<string, string>;
  /** The output folder, under `dist`. */
  output: string;
}

const isPackage = (request: string): boolean => /^(?!@muster\/)[@a-z]/.test(request);

/** Bundles our own libs and leaves packages to Node, so that native addons and lazy imports work. */
export function nodeConfig({ entry, output }: NodeBundle): Configuration {
  return {
    context: workspaceRoot,
    mode: 'production',
    target: 'node20.19',
    devtool: 'source-map',
    entry: Object.fromEntries(Object.entries(entry).map(([name, file]) => [name, `./${file}`])),
    output: {
      path: path.join(workspaceRoot, 'dist', output),
      filename: '[name].js',
      module: true,
      chunkFormat: 'module',
      chunkLoading: 'import',
      clean: true,
    },
    externalsType: 'module-import',
    externals: [async ({ request = '' }) => (isPackage(request) ? request : undefined)],
    resolve: { extensions: ['.ts', '.js'], tsConfig: path.join(workspaceRoot, 'tsconfig.base.json') },
    module: {
      // `import.meta.url` must name the bundle at run time, not the source file at build time.
      parser: { javascript: { importMeta: false, url: false } },
      rules: [
        {
          test: /\.ts$/,
          loader: 'builtin:swc-loader',
          options: {
            jsc: {
              target: 'es2022',
              parser: { syntax: 'typescript', decorators: true },
              transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
            },
          },
        },
      ],
    },
    optimization: { minimize: false, nodeEnv: false },
    performance: false,
    stats: 'errors-warnings',
  };
}
