import { phrase } from '@muster/wording';
import { degreesIn } from '../language/degrees';
import type { Language } from '../language/detect';
import { needsOf } from './needs';
import type { Part } from './requirement';

const END_OF_SUBJECTS =
  /[;(]|,? (?:and|plus) (?:an? |at least |\d|experience|strong|current|valid)|,? (?:is |are )?(?:required|preferred)| with | from | (?:con|avec|mit|sowie|y|et|und) /i;
const NO_SUBJECT =
  /\b(?:degree|diploma|(?:a |an |other |closely )?(?:related|similar|relevant|equivalent)(?: \w+){0,2}|field|discipline|subject|quantitative|numerate|STEM|higher|similar|similaire|[ée]quivalente?|af[ií]n|vergleichbar\w*|^(?:science|arts) (?=in|degree))\b/gi;

/** The degree that a sentence asks for, and what is left of the sentence. Of several, the lowest will do. */
export function degreeIn(text: string, language: Language): { part: Part; rest: string } | undefined {
  const named = degreesIn(text);
  const unnamed = text.search(/\bdegree\b(?! of)/i);
  const degrees =
    named.length === 0 && unnamed >= 0
      ? [{ level: 'bachelor' as const, start: unnamed, end: unnamed }]
      : named;
  const level = degrees[0]?.level;
  if (!level) return undefined;

  const start = Math.min(...degrees.map((degree) => degree.start));
  const namesEnd = Math.max(...degrees.map((degree) => degree.end));
  const end = namesEnd + (END_OF_SUBJECTS.exec(text.slice(namesEnd))?.index ?? text.length);
  const written = text.slice(start, end);
  const subjects = (language === 'en' ? /\b(?:in|of) (.*)/ : /^\S+ (.*)/).exec(written)?.[1] ?? '';
  const nursing = /\b(?:[BMA]SN|ADN|DNP)\b/.test(written) ? 'nursing' : '';
  const options = needsOf(`${subjects.replace(NO_SUBJECT, ',')}, ${nursing}`, language).flatMap(
    (need) => need.options,
  );
  return {
    part: {
      kind: 'degree',
      level,
      field: options.length > 0 && level !== 'high-school' ? { options, text: subjects } : undefined,
      orRelatedField: /related|simil|relevant|af[ií]n|vergleichbar/i.test(written),
      orExperience:
        /\bor (?:\w+ ){0,3}(?:experience|equivalent)|\b(?:o|ou|oder) (?:\S+ ){0,2}(?:exp[eé]rien|[eé]quivalent|vergleichbar)/i.test(
          text,
        ),
      name: phrase(`aDegree.${level}`),
      label: written,
    },
    rest: `${text.slice(0, start)}; ${text.slice(end)}`,
  };
}
