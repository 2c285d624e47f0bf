import { basicAuthorization } from '@muster/server/outbound';
import { digestOf } from '@muster/server/runtime';
import { DAY_MS } from '@muster/time';
import pLimit from 'p-limit';
import { widened, type Span } from '../../slots/spans';
import { CalendarError } from '../fault';
import { childrenOf, resourcesIn, textIn, type Resource } from './multistatus';
import { FETCH_LIMIT_MS, MAX_BYTES, request, statusError } from './request';

const MAX_CALENDARS = 100;
const PARALLEL_QUERIES = 4;
const NAMESPACES = 'xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav"';

const PROPFIND = `<d:propfind ${NAMESPACES}><d:prop>
  <d:resourcetype/><d:displayname/><d:current-user-principal/>
  <c:calendar-home-set/><c:supported-calendar-component-set/><c:schedule-calendar-transp/>
</d:prop></d:propfind>`;

const stampOf = (instant: number): string => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');

/** Not `free-busy-query`: some servers answer it with nothing, and it would count Muster's own interviews. */
const queryFor = ({ start, end }: Span): string => `<c:calendar-query ${NAMESPACES}>
  <d:prop><c:calendar-data/></d:prop>
  <c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT">
    <c:time-range start="${stampOf(start)}" end="${stampOf(end)}"/>
  </c:comp-filter></c:comp-filter></c:filter>
</c:calendar-query>`;

export interface DavCalendar {
  id: string;
  name: string;
  url: URL;
  /** Its owner has told the server that it does not make them busy. */
  isTransparent: boolean;
}

type Located = Resource & { url: URL };

/** The server that has the password may name another host for it, as iCloud does, but not an unencrypted one. */
function resolved(href: string, base: URL): URL {
  const url = URL.canParse(href, base.href) ? new URL(href, base) : undefined;
  if (!url || (base.protocol === 'https:' && url.protocol !== 'https:'))
    throw new CalendarError('CALENDAR_MOVED', url?.origin);
  return url;
}

const linksIn = ({ properties, url }: Located, name: string): URL[] =>
  childrenOf(properties.get(name), 'href').map(({ text }) => resolved(text.trim(), url));

function calendarsAmong(resources: Located[]): DavCalendar[] {
  return resources.flatMap(({ url, properties }) => {
    const components = childrenOf(properties.get('supported-calendar-component-set'), 'comp');
    const holdsEvents =
      components.length === 0 || components.some(({ nameAttribute }) => nameAttribute === 'VEVENT');
    if (!holdsEvents || textIn(properties.get('resourcetype'), 'calendar') === undefined) return [];
    const name = properties.get('displayname')?.text.trim() || url.pathname;
    const isTransparent = textIn(properties.get('schedule-calendar-transp'), 'transparent') !== undefined;
    return { id: digestOf(url.pathname).slice(0, 16), name: name.slice(0, 100), url, isTransparent };
  });
}

/** One reading of a CalDAV account (RFC 4791), whose requests share a limit of time and size. */
export class CalDavSession {
  private readonly deadline = Date.now() + FETCH_LIMIT_MS;
  private bytesLeft = MAX_BYTES;

  constructor(
    private readonly username: string,
    private readonly password: string,
  ) {}

  /** From a calendar's own address, that calendar. From any other on the server, all of the account's (RFC 6764). */
  async discover(address: URL): Promise<DavCalendar[]> {
    let calendars = await this.calendarsFrom(address);
    if (calendars.length === 0) calendars = await this.calendarsFrom(new URL('/.well-known/caldav', address));
    if (calendars.length === 0) throw new CalendarError('CALENDAR_NOT_CALDAV');
    if (calendars.length > MAX_CALENDARS) throw new CalendarError('CALENDAR_TOO_LARGE');
    return calendars;
  }

  async eventsIn(calendars: DavCalendar[], window: Span): Promise<string[]> {
    // The server may place dates and floating times in another zone than the member's.
    const query = queryFor(widened(window, 2 * DAY_MS));
    const texts = await pLimit(PARALLEL_QUERIES).map(calendars, async ({ url, name }) => {
      const answer = await this.ask('REPORT', url, '1', query);
      if (typeof answer === 'number')
        throw new CalendarError('CALENDAR_SERVER_FAILED', `${name}: HTTP ${answer}`);
      return answer.flatMap(({ href, status, properties }) => {
        const text = properties.get('calendar-data')?.text;
        // iCloud lists the calendar itself, and an event may just have been deleted. A 507 means that more exist.
        if (!text && (status ? !/ (200|404)\b/.test(status) : !href.endsWith('/')))
          throw new CalendarError('CALENDAR_INCOMPLETE', name);
        return text || [];
      });
    });
    return texts.flat();
  }

  private async calendarsFrom(address: URL): Promise<DavCalendar[]> {
    const [entry] = await this.describe(address, '0');
    if (!entry) return [];
    const itself = calendarsAmong([entry]);
    if (itself.length > 0) return itself;

    let homes = linksIn(entry, 'calendar-home-set');
    const [principal] = linksIn(entry, 'current-user-principal');
    if (homes.length === 0 && principal)
      homes = (await this.describe(principal, '0')).flatMap((found) => linksIn(found, 'calendar-home-set'));
    if (homes.length === 0) return calendarsAmong(await this.describe(entry.url, '1'));

    const calendars: DavCalendar[] = [];
    for (const home of homes) {
      const listed = await this.ask('PROPFIND', home, '1', PROPFIND);
      if (typeof listed === 'number') throw statusError(listed);
      calendars.push(...calendarsAmong(listed.slice(0, 10 * MAX_CALENDARS)));
    }
    return calendars;
  }

  /** Nothing, where the address is not one of WebDAV. */
  private async describe(url: URL, depth: string): Promise<Located[]> {
    const answer = await this.ask('PROPFIND', url, depth, PROPFIND);
    if (typeof answer !== 'number') return answer;
    if (answer === 429 || (answer >= 500 && answer !== 501)) throw statusError(answer);
    return [];
  }

  /** Gives the status instead, where the answer is no list of resources. */
  private async ask(method: string, url: URL, depth: string, xml: string): Promise<Located[] | number> {
    const {
      status,
      headers,
      body,
      url: reached,
    } = await request(url, {
      method,
      body: `<?xml version="1.0" encoding="utf-8"?>${xml}`,
      headers: {
        authorization: basicAuthorization(this.username, this.password),
        'content-type': 'application/xml; charset=utf-8',
        depth,
      },
      timeoutMs: this.deadline - Date.now(),
      maxBytes: this.bytesLeft,
    });
    this.bytesLeft -= body.length;
    // Another origin has not seen the password, so it may not say where to send it.
    if (reached.origin !== url.origin) {
      if (status === 401 || status === 207)
        throw new CalendarError('CALENDAR_MOVED', reached.origin + reached.pathname);
      return status;
    }
    if (status === 401) {
      const offersBasic = /\bbasic\b/i.test(headers['www-authenticate'] ?? 'basic');
      throw new CalendarError(offersBasic ? 'CALENDAR_PASSWORD_REFUSED' : 'CALENDAR_SIGN_IN_UNSUPPORTED');
    }
    if (status !== 207) return status;
    // An event's own address is never followed.
    const locate = (href: string): URL => (method === 'REPORT' ? reached : resolved(href, reached));
    return resourcesIn(body.toString()).map((resource) => ({ ...resource, url: locate(resource.href) }));
  }
}
