import { CalendarError } from '../fault';

/** A file cut into its components, so that one which is broken costs only itself. */
export interface CalendarFile {
  /** Google names a person's main calendar by their address. */
  name: string;
  events: string[];
  zones: string[];
  freeBusy: string[];
}

/** Titles and descriptions are never parsed, and they are where files most often break the format. */
const NEEDED =
  /^(UID|SEQUENCE|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|STATUS|TRANSP|FREEBUSY|TZID|TZOFFSET(FROM|TO)|X-MICROSOFT-CDO-BUSYSTATUS)[;:]|^ATTENDEE;.*PARTSTAT=DECLINED/i;
const BOUNDARY = /^(BEGIN|END):([A-Z-]+)$/i;
const LISTS = new Map<string, Exclude<keyof CalendarFile, 'name'>>([
  ['VEVENT', 'events'],
  ['VTIMEZONE', 'zones'],
  ['VFREEBUSY', 'freeBusy'],
]);

export function textOf(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0];
  return new TextDecoder(encoding).decode(bytes);
}

const linesOf = (text: string): string[] =>
  text
    .replace(/(?<!\r)\r*\n|\r/g, '\n')
    .replace(/(?<!\n)\n+[ \t]/g, '')
    .split('\n')
    .map((line) => line.trim());

export function splitFile(text: string): CalendarFile {
  const file: CalendarFile = { name: '', events: [], zones: [], freeBusy: [] };
  const lines = linesOf(text);
  if (!lines.some((line) => /^BEGIN:VCALENDAR$/i.test(line))) throw new CalendarError('CALENDAR_NOT_ICS');
  const open: string[] = [];
  let kept: string[] = [];
  for (const line of lines) {
    const [, edge, name = ''] = BOUNDARY.exec(line.toUpperCase()) ?? [];
    const list = LISTS.get(name);
    if (edge === 'BEGIN') open.push(name);
    if (edge === 'BEGIN' && list) kept = [];
    // An alarm has a DURATION and a UID of its own.
    if ((edge || NEEDED.test(line)) && !open.includes('VALARM')) kept.push(line);
    if (edge === 'END' && open.pop() !== name) throw new CalendarError('CALENDAR_INCOMPLETE', line);
    if (edge === 'END' && list) file[list].push(kept.join('\n'));
    if (/^X-WR-CALNAME:/i.test(line)) file.name = line.slice(line.indexOf(':') + 1);
  }
  if (open.length > 0) throw new CalendarError('CALENDAR_INCOMPLETE');
  return file;
}
