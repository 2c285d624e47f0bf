import type { Corrections, ParsedData, Span } from '@muster/contracts';
import { isContactField } from '@muster/contracts/plain';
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

const spansOf = (parsed: ParsedData): Span[] =>
  [parsed.sources.summary, ...LISTS.flatMap((list) => parsed[list].map(({ source }) => source))].filter(
    (span) => span !== undefined,
  );

/**
 * What a recruiter has written is added below the text, where the judges read it like any other line. What they
 * removed or replaced is blanked, so that every other offset stays.
 */
function asCorrected(
  resume: ReadResume,
  corrections: Corrections,
): { corrected: ReadResume; struckOut: Span[] } {
  const { parsedData } = resume;
  let added = '';
  const append = (words: string): Span => {
    const start = resume.text.length + added.length + 1;
    added += `\n${words}`;
    return { start, end: start + words.length };
  };
  const place = <E extends Entry>(entry: E, read: Entry[]): E => {
    const words = linesOf(entry).join('\n');
    const isAsRead = read.some(
      (original) => isSame(original.source, entry.source) && linesOf(original).join('\n') === words,
    );
    return isAsRead ? entry : { ...entry, source: append(words) };
  };
  const lists = Object.fromEntries(
    LISTS.map((list) => {
      const read: Entry[] = parsedData[list];
      return [list, (corrections[list] as Entry[] | undefined)?.map((entry) => place(entry, read)) ?? read];
    }),
  ) as Lists;
  const { summary = parsedData.summary } = corrections;
  const sources =
    summary === parsedData.summary
      ? parsedData.sources
      : { ...parsedData.sources, summary: append(summary ?? '') };
  const amended = { ...parsedData, ...lists, summary, sources };

  const kept = spansOf(amended);
  const struckOut = spansOf(parsedData).filter((span) => !kept.some((other) => isSame(span, other)));
  const characters = resume.text.split('');
  for (const { start, end } of struckOut)
    for (let at = start; at < end; at += 1) if (characters[at] !== '\n') characters[at] = ' ';
  return { corrected: { ...resume, text: characters.join('') + added, parsedData: amended }, struckOut };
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
): { changed: Map<string, Judgement>; struckOut: Span[]; confidence: Examination['confidence'] } {
  if (Object.keys(corrections).every(isContactField))
    return { changed: new Map(), struckOut: [], confidence: asRead.confidence };
  const { corrected, struckOut } = asCorrected(resume, corrections);
  const { judgements, confidence } = examine(corrected, job, asRead.profile.now);
  const changed = judgements
    .filter(({ credit }, index) => credit !== asRead.judgements[index]?.credit)
    .map((judgement) => [judgement.id, withOwnQuotes(judgement, resume)] as const);
  return { changed: new Map(changed), struckOut, confidence };
}
