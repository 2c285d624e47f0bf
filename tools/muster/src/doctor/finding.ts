/** A `note` is neither good nor bad, a `warning` lets Muster work for now, and a `fault` does not. */
export type Level = 'ok' | 'note' | 'warning' | 'fault';

export interface Verdict {
  level: Level;
  text: string;
  remedy?: string;
  /** The server may only be starting, so that waiting could mend it. */
  mayPass?: boolean;
}

export interface Finding extends Verdict {
  subject: string;
}

export const ok = (text: string): Verdict => ({ level: 'ok', text });
export const note = (text: string, remedy?: string): Verdict => ({ level: 'note', text, remedy });
export const warning = (text: string, remedy: string): Verdict => ({ level: 'warning', text, remedy });
export const fault = (text: string, remedy: string): Verdict => ({ level: 'fault', text, remedy });

export const about = (subject: string, ...verdicts: Verdict[]): Finding[] =>
  verdicts.map((verdict) => ({ subject, ...verdict }));

/** What is amiss, or else what is well. */
export function troublesOr(well: string, ...troubles: (Verdict | false | undefined)[]): Verdict[] {
  const found = troubles.filter((trouble) => typeof trouble === 'object');
  return found.some(({ level }) => level === 'fault') ? found : [ok(well), ...found];
}

export function asText({ level, subject, text, remedy }: Finding): string {
  const start = `${(level === 'fault' ? 'FAULT' : level).padEnd(9)}${subject.padEnd(10)}`;
  return `${start}${text}${remedy ? `\n${' '.repeat(start.length)}${remedy}` : ''}`;
}
