import type { ExperienceEntry } from '@muster/contracts';
import { isProse } from '../layout/words';
import type { Section } from '../sections/split';
import { splitEntries, type Entry } from './entries';
import { segmentsOf } from './segments';
import { spanOfLines } from './spans';
import { titleAndEmployer, type Precedent } from './title-and-employer';
import { namesDegree, namesRole } from './vocabulary';

function roleOf({ head, period, body }: Entry, precedent: Precedent): [ExperienceEntry, Precedent] {
  const rows = head.map(({ text }) => segmentsOf(text));
  const all = rows.flatMap(({ segments }, row) => segments.map((text) => ({ text, row })));
  const naming = all.filter(({ text }) => !isProse(text));
  const { title, company, companyFirst } = titleAndEmployer(naming, precedent);
  const told = body.filter(({ text }) => !text.endsWith(':'));
  const prose = [...all.filter(({ text }) => isProse(text)), ...told.filter(({ bullet }) => !bullet)];
  const role = {
    title,
    company,
    location: rows.find(({ place }) => place)?.place,
    startDate: period?.start,
    endDate: period?.end ?? period?.start,
    description: prose.map(({ text }) => text).join('\n') || undefined,
    achievements: told.filter(({ bullet }) => bullet).map(({ text }) => text),
    source: spanOfLines([...head, ...body]),
  };
  const banner = companyFirst && head.length > 1 ? company : undefined;
  return [role, naming.length > 1 ? { companyFirst, banner } : precedent];
}

function rolesOf(entries: Entry[]): ExperienceEntry[] {
  const roles: ExperienceEntry[] = [];
  let precedent: Precedent = {};
  for (const [index, entry] of entries.entries()) {
    const [role, shown] = roleOf(entry, precedent);
    // An employer with dates of its own, above the roles held there.
    const roleFollows = entries[index + 1]?.head.some(({ text }) => namesRole(text));
    const isBanner = !role.title && role.company && role.achievements.length === 0 && roleFollows;
    precedent = isBanner ? { companyFirst: true, banner: role.company } : shown;
    if (!isBanner && (role.title ?? role.company)) roles.push(role);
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
