import type { ExperienceEntry } from '@muster/contracts';
import { isProse } from '../layout/words';
import type { Section } from '../sections/split';
import { splitEntries, type Entry } from './entries';
import { segmentsOf, splitNames } from './segments';
import { namesDegree, namesOrganisation, namesRole, titleLikeness } from './vocabulary';

interface Names {
  title?: string;
  company?: string;
  /** The employer is named before the role. */
  companyFirst?: boolean;
}

interface Segment {
  text: string;
  row: number;
}

const withoutHours = (title: string): string => title.replace(/ \([^()]{0,40}(?:\d|time)[^()]{0,40}\)$/i, '');

const best = <T>(items: T[], score: (item: T) => number): T | undefined =>
  items.toSorted((a, b) => score(b) - score(a))[0];

/** "Welder, Acme" names both; under an employer's banner, "Welder, Night Shift" is all title. */
function namesInOneSegment(text: string, banner: string | undefined): Names {
  const names = splitNames(text);
  const title = best(names, titleLikeness);
  if (!title || titleLikeness(title) <= 0) {
    if (names.length === 1)
      return banner && !namesOrganisation(text) ? { title, company: banner } : { company: text };
    return namesOrganisation(names[0] ?? '')
      ? { company: names[0], title: names[1] }
      : { title: names[0], company: names[1] };
  }
  const others = names.filter((name) => name !== title);
  const company = others.find(namesOrganisation) ?? others[0];
  if (banner && !/\b(?:inc|llc|ltd|corp|corporation|gmbh|hospital|group|co)\b/i.test(company ?? ''))
    return { title: text, company: banner };
  return { title, company };
}

function namesIn(segments: Segment[], habit: Names, banner: string | undefined): Names {
  const [first, second] = segments;
  if (!first) return {};
  if (!second) return namesInOneSegment(first.text, banner);

  const likeliest = best(segments, ({ text }) => titleLikeness(text)) ?? first;
  const undecided =
    titleLikeness(first.text) === titleLikeness(second.text) &&
    titleLikeness(likeliest.text) <= titleLikeness(first.text);
  const title = undecided ? (habit.companyFirst ? second : first) : likeliest;
  const others = segments.filter((segment) => segment !== title);
  const otherRow = others.find(({ row }) => row !== title.row);
  const beside = others.find(({ row }) => row === title.row);
  const company =
    (otherRow && (!beside || namesOrganisation(otherRow.text) || !namesOrganisation(beside.text))
      ? otherRow
      : beside) ?? second;

  const inner = namesInOneSegment(title.text, undefined);
  if (
    inner.title &&
    inner.company &&
    namesOrganisation(inner.company) &&
    !namesOrganisation(company.text) &&
    company.row >= title.row &&
    !/\p{Lu}/u.test(company.text.slice(1))
  )
    return inner;
  return {
    title: title.text,
    company: splitNames(company.text)[0],
    companyFirst: segments.indexOf(company) < segments.indexOf(title),
  };
}

function rolesOf(entries: Entry[]): ExperienceEntry[] {
  const roles: ExperienceEntry[] = [];
  let habit: Names = {};
  let banner: string | undefined;

  for (const [index, { head, period, body }] of entries.entries()) {
    const rows = head.map(({ text }) => segmentsOf(text));
    const segments = rows.flatMap((line, row) =>
      line.segments.filter((text) => !isProse(text)).map((text) => ({ text, row })),
    );
    const names = namesIn(segments, habit, banner);
    if (segments.length > 1) {
      habit = names;
      banner = names.companyFirst && head.length > 1 ? names.company : undefined;
    }
    // An employer with its own dates, above the roles held there.
    if (
      !names.title &&
      names.company &&
      entries[index + 1]?.head.some(({ text }) => namesRole(text)) &&
      !body.some(({ bullet }) => bullet)
    ) {
      banner = names.company;
      continue;
    }
    if (!names.title && !names.company) continue;

    const told = body.filter(({ text }) => !text.endsWith(':'));
    const prose = [
      ...rows.flatMap((line) => line.segments.filter(isProse)),
      ...told.filter(({ bullet }) => !bullet).map(({ text }) => text),
    ];
    roles.push({
      title: names.title && withoutHours(names.title),
      company: names.company,
      location: rows.find(({ place }) => place)?.place,
      startDate: period?.start,
      endDate: period?.end ?? period?.start,
      description: prose.join('\n') || undefined,
      achievements: told.filter(({ bullet }) => bullet).map(({ text }) => text),
    });
  }
  return roles;
}

export function readExperience(sections: Section[]): ExperienceEntry[] {
  const rolesIn = (...kinds: Section['kind'][]): ExperienceEntry[] =>
    sections.filter(({ kind }) => kinds.includes(kind)).flatMap(({ lines }) => rolesOf(splitEntries(lines)));
  const listed = rolesIn('experience');
  if (listed.length > 0) return listed;
  // Without a heading to vouch for it, an entry must have a role, an employer and a span of time.
  return rolesIn('top', 'contact', 'summary', 'skills', 'other').filter(
    ({ title = '', company, startDate, endDate }) =>
      namesRole(title) && !namesDegree(title) && company && startDate !== endDate,
  );
}
