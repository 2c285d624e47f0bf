import { isProse } from '../layout/words';
import { linesAbout, linesIn, type Section } from '../sections/split';
import { findPeriod } from './dates';

const MIN_UNLABELLED_LENGTH = 80;

export function readSummary(sections: Section[]): string | undefined {
  const labelled = linesAbout(sections, 'summary');
  const lines = labelled.length > 0 ? labelled : linesIn(sections, 'top');
  const firstJob = lines.findIndex(({ text }) => findPeriod(text)?.end);
  return (
    lines
      .slice(0, firstJob > 0 ? firstJob : undefined)
      .map(({ text }) => text)
      .filter((text) => labelled.length > 0 || (text.length >= MIN_UNLABELLED_LENGTH && isProse(text)))
      .join('\n') || undefined
  );
}
