import { fullName, LIMITS, type PersonalInfo } from '@muster/contracts';
import { detectFormat, RESUME_CONTENT_TYPES } from '@muster/resume/format';
import { asPlainText } from '@muster/rich-text';
import { Refusal } from '@muster/server/runtime';
import { asAttachment, type NewFile } from '@muster/server/storage';
import { fieldsOf, isFields, lineOf, listOf, proseOf, type Fields } from './loose';

const CHARACTERS = LIMITS.pastedCharacters;
const MAX_ENTRIES = 100;

const joined = (parts: unknown[], separator: string): string =>
  parts
    .map((part) => proseOf(part, 20_000))
    .filter(Boolean)
    .join(separator);

const entriesOf = (list: unknown): Fields[] =>
  listOf(isFields(list) ? list.values : list)
    .slice(0, MAX_ENTRIES)
    .map(fieldsOf);

/** Indeed writes -1 for a part that was left out. */
function dateOf(entry: Fields, end: 'start' | 'end'): string {
  if (end === 'end' && entry.endCurrent === true) return 'Present';
  const [month, year] = [Number(lineOf(entry[`${end}DateMonth`])), Number(lineOf(entry[`${end}DateYear`]))];
  if (!(year > 0)) return lineOf(entry[`${end}Date`]).replace(/^-1$/, '');
  return month >= 1 && month <= 12 ? `${String(month).padStart(2, '0')}/${year}` : String(year);
}

const periodOf = (entry: Fields): string => joined([dateOf(entry, 'start'), dateOf(entry, 'end')], ' - ');

/** As a person would type it, so that it is read like any other resume. */
function textOfBuilt(built: Fields, person: PersonalInfo): string {
  const sections = {
    Summary: [joined([built.headline, built.summary], '\n')],
    Experience: entriesOf(built.positions).map((job) =>
      joined([job.title, job.company, periodOf(job), job.description], '\n'),
    ),
    Education: entriesOf(built.educations).map((course) =>
      joined([joined([course.degree, course.field], ' in '), course.school, periodOf(course)], '\n'),
    ),
    Skills: [joined([built.skills].flat(), ', ')],
    Certifications: [
      joined(
        entriesOf(built.certifications).map(({ title }) => title),
        '\n',
      ),
    ],
    'Additional information': [joined([built.additionalInfo], '')],
  };
  const written = Object.entries(sections)
    .filter(([, entries]) => entries.some(Boolean))
    .map(([heading, entries]) => `${heading}\n${entries.filter(Boolean).join('\n\n')}`);
  if (written.length === 0) return '';
  const head = joined([fullName(person), person.email, person.phone, person.location], '\n');
  return [head, ...written].join('\n\n');
}

function bytesOf(data: unknown): Buffer {
  const content = Buffer.from(
    typeof data === 'string' ? data.replace(/^data:[^,]{0,200},/, '') : '',
    'base64',
  );
  if (content.length > LIMITS.deliveredResumeBytes) throw new Refusal('DELIVERED_RESUME_TOO_LARGE');
  return content;
}

/** The file if Muster can read it, else a resume that was built on the board, else the file for a person to open. */
export function resumeIn(resume: Fields, person: PersonalInfo): NewFile | undefined {
  const { fileName, data } = fieldsOf(resume.file);
  const content = bytesOf(data);
  const sent = content.length > 0 ? asAttachment(content, lineOf(fileName) || 'resume') : undefined;
  const format = sent && detectFormat(content);
  if (format) {
    const name = `${sent.name.replace(/\.\w{1,4}$/, '')}.${format}`;
    return { folder: 'resumes', content, name, contentType: RESUME_CONTENT_TYPES[format] };
  }

  const text =
    proseOf(resume.text, CHARACTERS) ||
    proseOf(textOfBuilt(fieldsOf(resume.json), person), CHARACTERS) ||
    asPlainText(proseOf(resume.html, CHARACTERS));
  if (!text) return sent && { ...sent, folder: 'resumes' };
  return {
    folder: 'resumes',
    content: Buffer.from(text),
    name: 'resume.txt',
    contentType: RESUME_CONTENT_TYPES.txt,
  };
}
