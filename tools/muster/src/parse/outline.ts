import type { ReadResume } from '@muster/resume';
import { word } from '@muster/resume/messages';
import { printable } from '../system/printable';

const LABEL_WIDTH = 16;

const joined = (parts: (string | undefined)[], separator = ', '): string =>
  parts.filter(Boolean).join(separator);

/** A resume's main fields, for a person to read. */
export function outlineOf({ personalInfo, parsedData, warnings, hiddenText }: ReadResume): string {
  const { firstName, lastName, email, phone, location } = personalInfo;
  const rows = {
    Name: [joined([firstName, lastName], ' ')],
    Contact: [joined([email, phone, location], ' · ')],
    Experience: parsedData.experience.map(({ title, company, startDate, endDate }) =>
      joined([title, company, joined([startDate, endDate], ' to ')]),
    ),
    Education: parsedData.education.map(({ degree, field, institution, graduationDate }) =>
      joined([degree, field, institution, graduationDate]),
    ),
    Skills: [joined(parsedData.skills.map(({ name }) => name))],
    Certifications: parsedData.certifications.map(({ name }) => name),
    Licences: parsedData.licences.map(({ name }) => name),
    Languages: [joined(parsedData.languages.map(({ name, level }) => (level ? `${name} (${level})` : name)))],
    Links: parsedData.links.map(({ url }) => url),
    'Hidden text': hiddenText,
    Warnings: word<string[]>(warnings, 'en'),
  };
  return Object.entries(rows)
    .flatMap(([label, lines]) =>
      lines
        .filter(Boolean)
        .map((line, index) => `  ${(index === 0 ? label : '').padEnd(LABEL_WIDTH)}${printable(line)}`),
    )
    .join('\n');
}
