import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { nodeConfig } from '@muster/build';
import { rspack } from '@rspack/core';
import ts from 'typescript';

export interface Pattern {
  pattern: RegExp;
  place: string;
}

const sources = execFileSync('git', ['ls-files', 'apps', 'libs', 'tools/muster'], { encoding: 'utf8' })
  .split('\n')
  .filter((file) => /\.(tsx?|js)$/.test(file) && !/test|e2e|rspack/.test(file.replace('indeed-tests', '')))
  .map((file) => ({ file, text: readFileSync(file, 'utf8') }));

export function writtenPatterns(): Pattern[] {
  return sources.flatMap(({ file, text }) => {
    const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
    const found: Pattern[] = [];
    const visit = (node: ts.Node): void => {
      if (!ts.isRegularExpressionLiteral(node)) return ts.forEachChild(node, visit);
      const end = node.text.lastIndexOf('/');
      const { line } = source.getLineAndCharacterOfPosition(node.end);
      found.push({
        pattern: new RegExp(node.text.slice(1, end), node.text.slice(end + 1)),
        place: `${file}:${line + 1}`,
      });
    };
    visit(source);
    return found;
  });
}

/** Those that the server's modules put together as they load, heard by standing in for the constructor. */
export async function builtPatterns(): Promise<Pattern[]> {
  const files = sources
    .filter(({ file, text }) => text.includes('RegExp(') && /^(apps\/api|libs\/(?!web))/.test(file))
    .map(({ file }) => `./${file}`);
  const config = nodeConfig({ entry: {}, output: '../node_modules/.cache/patterns' });
  const compiler = rspack({ ...config, entry: files, devtool: false });
  await promisify(compiler.run.bind(compiler))();
  const bundle = pathToFileURL(path.join(config.output?.path ?? '', 'main.js')).href;

  const found: Pattern[] = [];
  const original = RegExp;
  globalThis.RegExp = new Proxy(original, {
    construct(target, parts: [string, string?]) {
      const pattern = new target(...parts);
      if (new Error().stack?.split('\n')[2]?.includes(bundle))
        found.push({ pattern, place: 'built at run time' });
      return pattern;
    },
  });
  try {
    await import(/* webpackIgnore: true */ bundle);
  } finally {
    globalThis.RegExp = original;
  }
  return found;
}
