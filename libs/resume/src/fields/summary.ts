import { isProse } from '../layout/words';
import { linesAbout, type PlacedLine, type Section } from '../sections/split';
import { findPeriod } from './dates';
import { spanOfLines, type Found } from './spans';

const MIN_UNLABELLED_LENGTH = 80;

const readsAsSummary = ({ text }: PlacedLine): boolean =>
  text.length >= MIN_UNLABELLED_LENGTH && isProse(text);

export function readSummary(sections: Section[]): Found | undefined {
  // The first alone, so that its span holds nothing else.
  const headed = sections.find(({ kind, lines }) => kind === 'summary' && lines.length > 0);
  const labelled = headed?.lines ?? linesAbout(sections, 'summary').slice(0, 1);
  const lines =
    labelled.length > 0
      ? labelled
      : (sections.find(({ kind, lines }) => kind === 'top' && lines.some(readsAsSummary))?.lines ?? []);
  const firstJob = lines.findIndex(({ text }) => findPeriod(text)?.end);
  const told = lines
    .slice(0, firstJob > 0 ? firstJob : undefined)
    .filter((line) => labelled.length > 0 || readsAsSummary(line));
  const source = spanOfLines(told);
  return source && { value: told.map(({ text }) => text).join('\n'), source };
}
