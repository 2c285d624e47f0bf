import type { ApplicantRow, Span } from '@muster/contracts';
import { fold } from '@muster/server/database';
import type { ApplicantRecord } from '../applicant/applicant';
import { phoneDigitsOf } from './conditions';
import type { Query, Sought } from './query';
import { wordsAfterApostrophes, wordsIn, wordsOf, type Word } from './words';

type Match = NonNullable<ApplicantRow['matches']>[number];

/** Of a passage from the resume, in characters: before the first match, and in all. */
const LEAD_IN = 40;
const PASSAGE = 160;
/** Marking is done while other requests wait, so it is bounded. Finding is not. */
const MAX_MARKED = 12;
const MAX_CHARACTERS_READ = 12_000;

const wanted = (query: Query): Sought[] =>
  query.kind === 'text' ? [query] : query.kind === 'not' ? [] : query.parts.flatMap(wanted);

type Sequence = Sought & { words: string[] };

/** It stops a passage's length after the first, so that a long resume is not read to its end. */
function spansIn(text: string, sequences: Sequence[]): Span[] {
  const spans: Span[] = [];
  const read: Word[] = [];
  for (const last of sequences.length > 0 ? wordsIn(text) : []) {
    if (last.end > (spans[0]?.start ?? Infinity) + PASSAGE - LEAD_IN) break;
    read.push(last);
    for (const { words, isQuoted } of sequences) {
      if (words.length > 1 && read.at(-2)?.word !== words.at(-2)) continue;
      const run = read.slice(-words.length);
      const fits = words.every((word, index) => {
        const isOpen = !isQuoted && index === words.length - 1;
        return isOpen ? run[index]?.word.startsWith(word) : run[index]?.word === word;
      });
      const isTail =
        words.length === 1 &&
        last.word.length < last.end - last.start &&
        wordsAfterApostrophes(text.slice(last.start, last.end)).some((tail) =>
          tail.startsWith(words[0] ?? ''),
        );
      if (!fits && !isTail) continue;
      let start = run[0]?.start ?? last.start;
      while (start < (spans.at(-1)?.end ?? 0)) start = Math.min(start, spans.pop()?.start ?? start);
      spans.push({ start, end: last.end });
    }
  }
  return spans;
}

/** The line with most of the words, where a whole word counts for more than the start of one. */
function bestLineOf(text: string, sequences: Sequence[]): string | undefined {
  let [best, most] = [undefined as string | undefined, 0];
  for (const line of sequences.length > 0 ? text.split('\n') : []) {
    const folded = fold(line);
    if (!sequences.some(({ words: [first = ''] }) => folded.includes(first))) continue;
    const spaced = ` ${wordsOf(line).join(' ')} `;
    const points = sequences.reduce((sum, { words, isQuoted }) => {
      const sought = ` ${words.join(' ')}`;
      return sum + (spaced.includes(`${sought} `) ? 3 : !isQuoted && spaced.includes(sought) ? 2 : 0);
    }, 0);
    if (points > most) [best, most] = [line, points];
    if (most === 3 * sequences.length) break;
  }
  return best;
}

function passageOf({ text, spans }: Match): Match {
  const first = spans[0]?.start ?? 0;
  const earliest = Math.max(first - LEAD_IN, text.lastIndexOf('\n', first) + 1);
  const gap = text[earliest - 1] === '\n' || earliest === 0 ? -1 : text.slice(earliest, first).indexOf(' ');
  const from = earliest + gap + 1;
  return {
    field: 'resume',
    text: text.slice(from, Math.max(from + PASSAGE, spans.at(-1)?.end ?? 0)).replace(/\s/g, ' '),
    spans: spans.map(({ start, end }) => ({ start: start - from, end: end - from })),
  };
}

/** Shows why each row was found. */
export function matcherOf(
  query: Query,
): (record: Pick<ApplicantRecord, 'personalInfo' | 'tags' | 'resume'>) => Match[] {
  const sequences = wanted(query)
    .map((one) => ({ ...one, words: wordsOf(one.text) }))
    .filter(({ words }) => words.length > 0)
    .slice(0, MAX_MARKED);
  const numbers = sequences.map(phoneDigitsOf).filter(Boolean);
  const inField = (...labels: string[]): Sequence[] =>
    sequences.filter(({ field }) => !field || labels.includes(field));

  return ({ personalInfo: { firstName, lastName, email, phone }, tags, resume }) => {
    const details = [
      { field: 'name' as const, text: `${firstName} ${lastName}`.trim() },
      { field: 'email' as const, text: email },
      ...tags.map((text) => ({ field: 'tag' as const, text })),
    ];
    const isDialled = numbers.some((digits) => phone.replace(/\D/g, '').includes(digits));
    // A name heads its resume, and a passage that showed it again would hide the other words.
    const unexplained = inField('skill', 'title', 'company').filter(
      (one) =>
        one.field ?? !details.some(({ field, text }) => field !== 'tag' && spansIn(text, [one]).length > 0),
    );
    const whole = resume?.text.slice(0, MAX_CHARACTERS_READ) ?? '';
    const text = bestLineOf(whole, unexplained) ?? whole;
    return [
      ...details.map((detail) => ({ ...detail, spans: spansIn(detail.text, inField(detail.field)) })),
      { field: 'phone' as const, text: phone, spans: isDialled ? [{ start: 0, end: phone.length }] : [] },
      passageOf({ field: 'resume', text, spans: spansIn(text, unexplained) }),
    ].filter(({ spans }) => spans.length > 0);
  };
}
