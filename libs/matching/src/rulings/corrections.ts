import type { Corrections, ParsedData, Span } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';
import { phrase } from '@muster/wording';
import { examine, type Examination } from '../examine';
import type { JobToMatch } from '../job/requirement';
import type { Judgement } from '../judge/judge';

type Lists = Pick<
  ParsedData,
  'experience' | 'education' | 'skills' | 'certifications' | 'licences' | 'languages'
>;
type Entry = Lists[keyof Lists][number];

const LISTS = ['experience', 'education', 'skills', 'certifications', 'licences', 'languages'] as const;

function linesOf(entry: Entry): string[] {
  const {
    name,
    title,
    company,
    degree,
    field,
    institution,
    description,
    achievements = [],
  } = entry as Partial<Lists['experience'][number] & Lists['education'][number] & Lists['skills'][number]>;
  const head = [name, title, company, degree, field, institution].filter(Boolean).join(', ');
  return [head, ...(description ? [description] : []), ...achievements];
}

const isSame = (one?: Span, other?: Span): boolean => one?.start === other?.start && one?.end === other?.end;

/** What a recruiter has written is added below the text, where the judges read it like any other line. */
function asCorrected(resume: ReadResume, corrections: Corrections): ReadResume {
  let { text } = resume;
  const place = <E extends Entry>(entry: E, read: Entry[]): E => {
    const words = linesOf(entry).join('\n');
    const isAsRead = read.some(
      (original) => isSame(original.source, entry.source) && linesOf(original).join('\n') === words,
    );
    if (isAsRead) return entry;
    const start = text.length + 1;
    text += `\n${words}`;
    return { ...entry, source: { start, end: text.length } };
  };
  const lists = LISTS.map((list) => {
    const read: Entry[] = resume.parsedData[list];
    return [list, (corrections[list] as Entry[] | undefined)?.map((entry) => place(entry, read)) ?? read];
  });
  return { ...resume, text, parsedData: { ...resume.parsedData, ...(Object.fromEntries(lists) as Lists) } };
}

/** Quotes are the resume's own words, so one from the added lines is looked for in the resume, or else dropped. */
function withOwnQuotes(judgement: Judgement, { text }: ReadResume): Judgement {
  const evidence = judgement.evidence.flatMap((quoted) => {
    const start = quoted.end <= text.length ? quoted.start : text.indexOf(quoted.quote);
    return start < 0 ? [] : [{ quote: quoted.quote, start, end: start + quoted.quote.length }];
  });
  // The note on years gives their number, which says more.
  const restsOnCorrection =
    evidence.length === 0 && judgement.verdict !== 'missing' && judgement.requirement.kind !== 'years';
  return { ...judgement, evidence, ...(restsOnCorrection && { note: phrase('note.corrected') }) };
}

/** The judgements whose credit the corrections change, by id. */
export function correctedJudgements(
  asRead: Examination,
  resume: ReadResume,
  job: JobToMatch,
  corrections: Corrections = {},
): { changed: Map<string, Judgement>; confidence: Examination['confidence'] } {
  if (LISTS.every((list) => !corrections[list])) return { changed: new Map(), confidence: asRead.confidence };
  const { judgements, confidence } = examine(asCorrected(resume, corrections), job, asRead.profile.now);
  const changed = judgements
    .filter(({ credit }, index) => credit !== asRead.judgements[index]?.credit)
    .map((judgement) => [judgement.id, withOwnQuotes(judgement, resume)] as const);
  return { changed: new Map(changed), confidence };
}
