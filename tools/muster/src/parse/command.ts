import { word } from '@muster/resume/messages';
import { readArguments } from './arguments';
import { printable, readFiles, type Outcome } from './files';
import { outlineOf } from './outline';

function asJson(outcome: Outcome): string {
  if ('error' in outcome) return JSON.stringify(outcome);
  const { personalInfo, parsedData, warnings } = outcome.resume;
  return JSON.stringify({
    file: outcome.file,
    personalInfo,
    parsedData,
    warnings: word<string[]>(warnings, 'en'),
  });
}

const asText = (outcome: Outcome): string =>
  `${printable(outcome.file)}\n${'error' in outcome ? `  ${printable(outcome.error)}` : outlineOf(outcome.resume)}\n`;

/** Gives 1 if any file could not be read. */
export async function runParse(args: string[]): Promise<number> {
  const { values, positionals } = readArguments('parse', args, { json: { type: 'boolean' } });
  let exitCode = 0;
  for await (const outcome of readFiles(positionals)) {
    console.log(values.json ? asJson(outcome) : asText(outcome));
    if ('error' in outcome) exitCode = 1;
  }
  return exitCode;
}
