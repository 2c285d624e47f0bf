import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export const icsOf = (...components: string[]) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//Test//EN', ...components, 'END:VCALENDAR', ''].join('\r\n');

/** It gets a UID of its own unless a line gives one. */
export const eventOf = (...lines: string[]) =>
  [
    'BEGIN:VEVENT',
    ...(lines.some((line) => line.startsWith('UID')) ? [] : [`UID:${randomUUID()}`]),
    ...lines,
    'END:VEVENT',
  ].join('\r\n');

export const icsTime = (instant: string) => instant.replace(/[-:]|\.\d+/g, '');

export const hourFrom = (instant: string, ...lines: string[]) =>
  eventOf(`DTSTART:${icsTime(instant)}`, 'DURATION:PT1H', ...lines);

/** Serves files at secret addresses. What `publish` gives back can be changed, and counts its requests. */
export async function startCalendarServer() {
  const files = new Map<string, { text: string; status: number; requests: number }>();
  const server = createServer(({ url = '' }, response) => {
    const file = files.get(url) ?? { text: '', status: 404, requests: 0 };
    file.requests += 1;
    response.writeHead(file.status, { 'content-type': 'text/calendar' }).end(file.text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    publish(text = icsOf()) {
      const secret = randomUUID();
      const file = { secret, url: `${origin}/${secret}.ics`, text, status: 200, requests: 0 };
      files.set(`/${secret}.ics`, file);
      return file;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
