import { word } from '@muster/resume/messages';
import type { Context } from '../context';
import { readOptions } from '../system/arguments';
import { printable } from '../system/printable';
import { needsResume, readFiles, type Outcome } from './files';
import { outlineOf } from './outline';

function asJson(outcome: Outcome): string {
  if ('error' in outcome) return JSON.stringify(outcome);
  const { personalInfo, parsedData, warnings, text, hiddenText } = outcome.resume;
  return JSON.stringify({
    file: outcome.file,
    personalInfo,
    parsedData,
    warnings: word<string[]>(warnings, 'en'),
    text,
    hiddenText,
  });
}

const asText = (outcome: Outcome): string =>
  `${printable(outcome.file)}\n${'error' in outcome ? `  ${printable(outcome.error)}` : outlineOf(outcome.resume)}\n`;

/** Gives 1 if any file could not be read. */
export async function runParse(args: string[], { root }: Pick<Context, 'root'>): Promise<number> {
  const { values, positionals } = readOptions('parse', args, { json: { type: 'boolean' } }, needsResume);
  let exitCode = 0;
  for await (const outcome of readFiles(positionals, root)) {
    console.log(values.json ? asJson(outcome) : asText(outcome));
    if ('error' in outcome) exitCode = 1;
  }
  return exitCode;
}
