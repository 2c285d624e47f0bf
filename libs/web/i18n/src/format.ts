import type { DateFormat } from '@muster/contracts/plain';

/** An ISO instant, or a `Date`. */
type Instant = string | Date;

export interface Format {
  locale: string;
  /** The viewer's IANA zone, in which every instant is shown. */
  timeZone: string;
  /** In the viewer's date format. */
  date(instant: Instant): string;
  dateIn(dateFormat: DateFormat, instant: Instant): string;
  dateTime(instant: Instant): string;
  /** Such as "Tue, Jan 5". */
  day(instant: Instant): string;
  time(instant: Instant): string;
  /** The viewer's zone as it is called at that instant, such as "EST". */
  zoneName(instant: Instant): string;
  /** An IANA zone, such as the company's, as people read it. */
  zone(timeZone: string): string;
  /** The viewer's date at that instant, as yyyy-MM-dd. */
  calendarDate(instant: Instant): string;
  /** Takes yyyy-MM-dd, which is the same day in every zone. */
  longDate(calendarDate: string): string;
  /** Takes HH:mm. */
  clockTime(time: string): string;
  /** Takes yyyy-MM, and passes anything else through. */
  month(yearMonth: string): string;
  number(value: number): string;
  percent(outOf100: number): string;
  /** A whole amount has no decimals, unless `cents` asks for them. */
  money(amount: number, currency: string, options?: { cents?: boolean }): string;
}

export function createFormat(locale: string, timeZone: string, dateFormat: DateFormat): Format {
  const formatter = (options: Intl.DateTimeFormatOptions): ((instant: Instant) => string) => {
    const { format } = new Intl.DateTimeFormat(locale, { timeZone, ...options });
    return (instant) => format(new Date(instant));
  };
  const zoneNames = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'short' });
  const digits = new Intl.DateTimeFormat('en', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  const part = (format: Intl.DateTimeFormat, instant: Instant, type: string): string =>
    format.formatToParts(new Date(instant)).find((found) => found.type === type)?.value ?? '';
  const wallTime = formatter({ timeStyle: 'short', timeZone: 'UTC' });
  const month = formatter({ year: 'numeric', month: 'short', timeZone: 'UTC' });
  const time = formatter({ timeStyle: 'short' });

  const inPattern = (pattern: string, instant: Instant): string =>
    pattern
      .replace('YYYY', part(digits, instant, 'year'))
      .replace('MM', part(digits, instant, 'month'))
      .replace('DD', part(digits, instant, 'day'));

  // Where dates are written 31.12., they are with this order too.
  const writesDots = new Intl.DateTimeFormat(locale).format(0).includes('.');
  const dateIn = (order: DateFormat, instant: Instant): string =>
    inPattern(writesDots && order === 'DD/MM/YYYY' ? 'DD.MM.YYYY' : order, instant);

  return {
    locale,
    timeZone,
    dateIn,
    date: (instant) => dateIn(dateFormat, instant),
    dateTime: (instant) => `${dateIn(dateFormat, instant)}, ${time(instant)}`,
    day: formatter({ weekday: 'short', month: 'short', day: 'numeric' }),
    time,
    zoneName: (instant) => part(zoneNames, instant, 'timeZoneName'),
    zone: (name) => name.replaceAll('_', ' '),
    calendarDate: (instant) => inPattern('YYYY-MM-DD', instant),
    longDate: formatter({ dateStyle: 'full', timeZone: 'UTC' }),
    clockTime: (clock) => wallTime(`2000-01-01T${clock}Z`),
    month: (yearMonth) => (/^\d{4}-(0[1-9]|1[0-2])$/.test(yearMonth) ? month(yearMonth) : yearMonth),
    number: new Intl.NumberFormat(locale).format,
    percent: (outOf100) => (outOf100 / 100).toLocaleString(locale, { style: 'percent' }),
    money: (amount, currency, { cents } = {}) =>
      amount.toLocaleString(locale, {
        style: 'currency',
        currency,
        trailingZeroDisplay: cents ? 'auto' : 'stripIfInteger',
      }),
  };
}
