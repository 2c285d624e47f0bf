import type { ExperienceEntry } from '@muster/contracts';
import { trimSeparators } from '../layout/words';
import type { PlacedLine, Section } from '../sections/split';
import type { Period } from './dates';
import { splitEntries, type Entry } from './entries';
import { endsInLegalForm, namesRole } from './likeness';
import { splitRunTogether } from './run-together';
import { spanOfLines } from './spans';
import { companyText, readNames, titleText, type Reading } from './title-and-employer';
import { isBreak } from './vocabulary/labels';
import { namesDegree, namesSchool } from './vocabulary/studies';

/** An employer whose name stands above several roles. */
interface Banner {
  company?: string;
  location?: string;
}

function locationOf({ head, body }: Entry, { company }: Reading): string | undefined {
  const place = [
    ...head,
    ...body.slice(0, 1).filter(({ segments }) => segments.every(({ doubtful }) => doubtful)),
  ].find(({ place }) => place)?.place;
  return company?.segment.doubtful
    ? trimSeparators(place?.replace(company.text, '') ?? '') || undefined
    : place;
}

function roleOf(entry: Entry, reading: Reading, banner?: Banner): ExperienceEntry {
  const { head, period, body } = entry;
  const rows = [...head, ...body];
  const named = [reading.title?.row, reading.company?.row];
  const lastNaming = head.findLastIndex((row) => row.part === 'dates' || named.includes(row));
  const told = rows
    .filter((row, index) => row.narrates ?? (index > lastNaming && !named.includes(row)))
    .filter(
      ({ line, place, segments }) =>
        !line.text.endsWith(':') &&
        (line.bullet ||
          line.text.length > 40 ||
          (place ? segments.some(({ doubtful }) => !doubtful) : segments.length > 0)),
    )
    .map(({ line }) => line);
  const afterNames = head
    .slice(0, lastNaming + 1)
    .flatMap(({ remark, narrates }) => (narrates ? [] : (remark ?? [])));
  return {
    title: titleText(banner ? { title: reading.title } : reading),
    company: banner?.company ?? companyText(reading),
    location: locationOf(entry, reading) ?? banner?.location,
    startDate: period?.start,
    endDate: period?.end ?? period?.start,
    description:
      [...afterNames, ...told.filter(({ bullet }) => !bullet).map(({ text }) => text)].join('\n') ||
      undefined,
    achievements: told.filter(({ bullet }) => bullet).map(({ text }) => text),
    source: spanOfLines(rows.map(({ line }) => line)),
  };
}

const yearOf = (date: string): number => (date === 'Present' ? Infinity : parseInt(date));

const contains = (outer?: Period, inner?: Period): boolean =>
  outer?.end !== undefined &&
  inner !== undefined &&
  yearOf(outer.start) <= yearOf(inner.start) &&
  yearOf(inner.end ?? inner.start) <= yearOf(outer.end);

/** Under a banner, "Supervisor, Night Shift" names no employer of its own, and "Welder, Acme Ltd" does. */
function lacksEmployer({ title, company }: Reading): boolean {
  if (!title || !company) return true;
  if (company.segment.doubtful) return title.row.line.start <= company.row.line.start;
  const organisation =
    endsInLegalForm(company.text) ||
    (company.likeness <= -2 && !/(?:services|systems|analytics|department)$/i.test(company.text));
  return (
    title.row === company.row &&
    !organisation &&
    company.segment.label !== 'company' &&
    !company.segment.afterAt &&
    !company.segment.placed
  );
}

/** A doubtful parting is believed only where every role of the list needs one. */
function withRunTogetherParted(roles: ExperienceEntry[]): ExperienceEntry[] {
  const partings = roles.map(({ title, company }) =>
    title && company ? undefined : splitRunTogether(title ?? company ?? ''),
  );
  const habitual = partings.length > 1 && partings.every(Boolean);
  return roles.map((role, index) => {
    const parting = partings[index];
    return parting && (parting.sure || habitual)
      ? { ...role, title: parting.title, company: parting.company }
      : role;
  });
}

function rolesIn(lines: PlacedLine[], schoolFirst: boolean): ExperienceEntry[] {
  const entries = splitEntries(lines);
  const readings = readNames(entries, schoolFirst);
  const roles: ExperienceEntry[] = [];
  let banner: (Banner & { period?: Period }) | undefined;
  for (const [index, entry] of entries.entries()) {
    const [reading = {}, next = {}] = readings.slice(index, index + 2);
    const { title, company } = reading;
    if (isBreak(title?.text ?? '') || isBreak(company?.text ?? '')) continue;

    // An employer with dates of its own, above the roles held there.
    const untitled = company && (!title || (title.likeness < 1 && title.row === company.row));
    if (
      untitled &&
      lacksEmployer(next) &&
      contains(entry.period, entries[index + 1]?.period) &&
      !entry.body.some(({ line }) => line.bullet)
    ) {
      const employer = title && !reading.companyFirst && company.likeness > -2 ? title : company;
      banner = {
        company: companyText({ company: employer }),
        location: locationOf(entry, reading),
        period: entry.period,
      };
      continue;
    }
    const inherits =
      banner &&
      lacksEmployer(reading) &&
      (!banner.period || contains(banner.period, entry.period)) &&
      (title ?? (company && company.likeness > -2));
    if (inherits) {
      const first =
        title && company && reading.companyFirst && title.likeness < 2 ? company : (title ?? company);
      roles.push(roleOf(entry, { title: first }, banner));
      continue;
    }
    // Titles can also be stacked above the employer that they share.
    const stacked =
      title &&
      !company &&
      entry.body.length === 0 &&
      next.company &&
      next.title?.row !== next.company.row &&
      !next.companyFirst;
    const role = roleOf(entry, reading, stacked ? { company: companyText(next) } : undefined);
    banner =
      reading.companyFirst && title?.row !== company?.row
        ? { company: role.company, location: role.location }
        : undefined;
    if (role.title ?? role.company) roles.push(role);
  }
  return withRunTogetherParted(roles);
}

const isStudy = (title: string, company: string): boolean =>
  (namesDegree(title) && (namesSchool(company) || !namesRole(title))) ||
  (namesSchool(company) && !namesRole(title)) ||
  namesDegree(company);

export function readExperience(sections: Section[], schoolFirst: boolean): ExperienceEntry[] {
  const under = (...kinds: Section['kind'][]): ExperienceEntry[][] =>
    sections.filter(({ kind }) => kinds.includes(kind)).map(({ lines }) => rolesIn(lines, schoolFirst));
  // "Werdegang" or "Parcours" can list studies among the jobs.
  const listed = under('experience')
    .flat()
    .filter(
      ({ title = '', company = '' }) => namesRole(title) || !namesDegree(title) || !namesSchool(company),
    );
  if (listed.length > 0) return listed;
  // Without a heading to vouch for them, most of a list's entries must plainly be jobs.
  return under('top', 'contact', 'summary', 'skills', 'other', 'unknown').flatMap((roles) => {
    const whole = roles.filter(
      ({ title, company, startDate, endDate }) =>
        title && company && startDate !== endDate && !isStudy(title, company),
    );
    const plain = whole.filter(({ title = '' }) => namesRole(title));
    return 2 * plain.length >= whole.length ? whole : plain;
  });
}
