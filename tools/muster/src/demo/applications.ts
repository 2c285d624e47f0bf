import { PRIVACY_NOTICE_VERSION } from '@muster/contracts';
import type { CallInput } from '@muster/contracts/client';
import { RESUME_CONTENT_TYPES } from '@muster/resume/format';
import {
  PDF_LAYOUTS,
  resumeAsDocx,
  resumeAsPdf,
  resumeAsScan,
  type ResumeDraft,
} from '@muster/sample-resumes';
import { OCCUPATIONS, type Occupation } from './data/occupations';
import { PEOPLE, SOURCES, STRENGTHS, TOWNS, type Person } from './data/people';

const LOOKS = [...PDF_LAYOUTS, 'docx', 'modern'] as const;
const MONTH_AND_YEAR = new Intl.DateTimeFormat('en-US', { month: 'short', year: 'numeric' });

const rotate = <T>(items: readonly T[], by: number): T[] => [
  ...items.slice(by % items.length),
  ...items.slice(0, by % items.length),
];

/** Varies the choices from person to person, and keeps them the same from run to run. */
const pick = <T>(items: readonly T[], person: Person, shift = 0): T =>
  rotate(items, PEOPLE.indexOf(person) + shift)[0] as T;

export function emailOf({ name }: Person): string {
  const mailbox = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z ]/g, '')
    .replace(' ', '.');
  return `${mailbox}@example.com`;
}

const phoneOf = (person: Person): string => `(503) 555-0${110 + PEOPLE.indexOf(person)}`;

function draftOf(person: Person, now: Date): ResumeDraft {
  const seed = PEOPLE.indexOf(person);
  const monthsAgo = (months: number): Date => new Date(now.getFullYear(), now.getMonth() - months);
  const told = new Set<string>();
  let elapsed = 0;
  let yearsInTrade = 0;

  const experience = person.career.map(([key, years], order) => {
    const { title, employers, work }: Occupation = OCCUPATIONS[key];
    const end = order === 0 ? 'Present' : MONTH_AND_YEAR.format(monthsAgo(elapsed + 1));
    elapsed += 12 * years + ((seed + 3 * order) % 7);
    if (key === person.career[0]?.[0]) yearsInTrade += years;
    const bullets = rotate(work, seed)
      .filter((line) => !told.has(line))
      .slice(0, Math.min(years + 1, work.length - 1, 4));
    for (const line of bullets) told.add(line);
    return {
      title,
      company: pick(employers, person, order),
      dates: `${MONTH_AND_YEAR.format(monthsAgo(elapsed))} – ${end}`,
      bullets,
    };
  });

  const [latest] = person.career.map(([key]): Occupation => OCCUPATIONS[key]);
  if (!latest) throw new Error(`${person.name} has no career to write about`);
  const [degree, institution] = latest.studies;
  const skills = rotate(latest.skills.split(', '), seed).slice(0, 3 + yearsInTrade);
  const span = yearsInTrade > 1 ? `${yearsInTrade} years` : 'a year';
  return {
    name: person.name,
    email: emailOf(person),
    phone: phoneOf(person),
    location: pick(TOWNS, person),
    summary: `${latest.title.split(',', 1)[0]} with ${span} of experience, most recently at ${experience[0]?.company}. ${pick(STRENGTHS, person)}`,
    experience,
    education: [{ degree, institution, year: `${monthsAgo(elapsed).getFullYear()}` }],
    skills,
    certifications: [...(latest.certifications ?? []), ...(person.certifications ?? [])],
  };
}

async function resumeOf(person: Person, now: Date): Promise<File> {
  const draft = draftOf(person, now);
  const look = pick(LOOKS, person);
  const file = (bytes: Uint8Array, name: string, format: 'pdf' | 'docx'): File =>
    new File([bytes], `${name}.${format}`, { type: RESUME_CONTENT_TYPES[format] });
  if (person.scanned) return file(await resumeAsScan(draft), 'Scan 0042', 'pdf');
  if (look === 'docx') return file(await resumeAsDocx(draft), `${person.name} CV`, 'docx');
  return file(await resumeAsPdf(draft, look), `${person.name} resume`, 'pdf');
}

export async function applicationOf(
  person: Person,
  jobId: string,
): Promise<CallInput<'POST /applicants/submit-application'>> {
  const [firstName = '', lastName = ''] = person.name.split(' ');
  return {
    resume: await resumeOf(person, new Date()),
    body: {
      personalInfo: {
        firstName,
        lastName,
        email: emailOf(person),
        phone: phoneOf(person),
        location: pick(TOWNS, person),
      },
      position: { jobId },
      source: pick(SOURCES, person, Math.floor(PEOPLE.indexOf(person) / SOURCES.length)),
      coverLetter: person.coverLetter,
      screeningAnswers: person.answers,
      privacyNoticeVersion: PRIVACY_NOTICE_VERSION,
      keepForOtherJobs: pick([true, false, true], person),
    },
  };
}
