import type { Context } from '../context';
import { examine } from './examine';
import { asText, type Finding, type Level } from './finding';

function summaryOf(findings: Finding[]): string {
  const count = (level: Level): string => {
    const { length } = findings.filter((finding) => finding.level === level);
    return `${length || 'no'} ${level}${length === 1 ? '' : 's'}`;
  };
  return `Found ${count('fault')} and ${count('warning')}.`;
}

export async function runDoctor(args: string[], { stopping }: Context): Promise<number> {
  const findings = await examine(process.env, stopping);
  console.log(
    args.includes('--json')
      ? findings
          .map(({ level, subject, text, remedy }) => JSON.stringify({ level, subject, text, remedy }))
          .join('\n')
      : `${findings.map(asText).join('\n')}\n\n${summaryOf(findings)}`,
  );
  return findings.some(({ level }) => level === 'fault') ? 1 : 0;
}
