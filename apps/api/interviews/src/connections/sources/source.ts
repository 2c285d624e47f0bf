import type { Span } from '../../slots/spans';
import { textOf } from '../ics/file';
import { CalDavSession } from './caldav';
import { request, statusError } from './request';

export type Source =
  { kind: 'ics'; url: string } | { kind: 'caldav'; url: string; username: string; password: string };

export interface FoundCalendar {
  id: string;
  name: string;
  isIgnored: boolean;
}

/** A calendar that is not among `known` counts, unless the server says that it does not make its owner busy. */
export async function download(
  source: Source,
  known: FoundCalendar[],
  window: Span,
): Promise<{ texts: string[]; calendars: FoundCalendar[] }> {
  const url = new URL(source.url);
  if (source.kind === 'ics') {
    const { status, body } = await request(url, { headers: { accept: 'text/calendar, */*' } });
    if (status !== 200) throw statusError(status);
    return { texts: [textOf(body)], calendars: [] };
  }

  const session = new CalDavSession(source.username, source.password);
  const found = (await session.discover(url)).map((calendar) => ({
    ...calendar,
    isIgnored: known.find(({ id }) => id === calendar.id)?.isIgnored ?? calendar.isTransparent,
  }));
  return {
    texts: await session.eventsIn(
      found.filter(({ isIgnored }) => !isIgnored),
      window,
    ),
    calendars: found.map(({ id, name, isIgnored }) => ({ id, name, isIgnored })),
  };
}
