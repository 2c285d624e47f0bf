import type { EducationEntry } from '@muster/contracts';
import { EDUCATION_LEVELS } from '@muster/contracts/plain';
import { phrase } from '@muster/wording';
import { coverage } from '../job/lexicon';
import type { RequirementOf } from '../job/requirement';
import { degreesIn } from '../language/degrees';
import type { Passage } from '../resume/passages';
import { between } from '../scale';
import { judgeRole } from './experience';
import { IN_THE_TRADE, strongest, type Finding, type Profile } from './finding';

interface Degree {
  /** Its lines, of which the first names it. */
  passages: [Passage, ...Passage[]];
  /** Its place in `EDUCATION_LEVELS`. */
  rank: number;
  finished: boolean;
}

const YEARS_FOR_A_DEGREE = 4;
const UNFINISHED =
  /\b(?:in progress|expected|anticipated|incomplete|not completed|unfinished|no degree|en curso|en cours|ohne abschluss|voraussichtlich|in corso|cursando)\b/i;

const levelOf = (name: string): number | undefined => {
  const level = degreesIn(name).at(-1)?.level;
  return level && EDUCATION_LEVELS.indexOf(level);
};

function listedDegree(study: EducationEntry, own: Passage[], now: Date): Degree[] {
  const naming = own.find(({ evidence }) => study.degree && evidence.quote.includes(study.degree)) ?? own[0];
  if (!naming) return [];
  const due = (study.graduationDate ?? '') > now.toISOString().slice(0, 7);
  // The "in" lets bare initials such as "BS" count, which here can only be a degree. A trade diploma comes after school.
  const rank =
    levelOf(`${study.degree ?? study.institution} in ${study.field ?? ''}`) ??
    levelOf(naming.evidence.quote) ??
    0;
  const passages: Degree['passages'] = [
    naming,
    ...own.filter(({ evidence }) => study.field && evidence.quote.includes(study.field)),
  ];
  return [{ passages, rank, finished: !due && !own.some(({ evidence }) => UNFINISHED.test(evidence.quote)) }];
}

function degreesOf({ passages, now }: Profile): Degree[] {
  const studies = new Set(passages.flatMap((passage) => ('study' in passage ? [passage.study] : [])));
  const listed = [...studies].flatMap((study) =>
    listedDegree(
      study,
      passages.filter((passage) => 'study' in passage && passage.study === study),
      now,
    ),
  );
  if (listed.length > 0) return listed;
  return passages.flatMap((passage): Degree[] => {
    const rank =
      passage.setting === 'other' || passage.setting === 'certification'
        ? levelOf(passage.evidence.quote)
        : undefined;
    const finished =
      !UNFINISHED.test(passage.evidence.quote) && passage.claims.every(({ standing }) => standing === 'held');
    return rank === undefined ? [] : [{ passages: [passage], rank, finished }];
  });
}

function judgeOne(
  wanted: RequirementOf<'degree'>,
  { passages, rank, finished }: Degree,
  { backing }: Profile,
): Finding {
  const short = wanted.level ? EDUCATION_LEVELS.indexOf(wanted.level) - rank : 0;
  const claims = passages.flatMap((passage) => passage.claims);
  const isNear = claims.some(({ topics }) => topics.length > 0);
  const named = wanted.field?.options.some((terms) =>
    claims.some(({ shown }) => coverage(terms, shown) > 0.6),
  );
  const inField = named === false && wanted.orRelatedField ? isNear : named;
  const shortfalls: [applies: boolean, share: number, note: string][] = [
    [short > 0, short === 1 ? 0.5 : isNear ? 0.3 : 0, 'lowerDegree'],
    [!finished && short === 0, 0.5, 'unfinished'],
    [inField === false && !wanted.level, 0, 'otherField'],
    [inField === false, wanted.orRelatedField || isNear ? 0.65 : 0.5, 'otherField'],
  ];
  const applying = shortfalls.filter(([applies]) => applies);
  const shown = applying.reduce((left, [, share]) => left * share, 1);
  // A degree says little for a job in another line of work.
  const unrelated = !inField && !isNear;
  const note = applying[0]?.[2] ?? (unrelated && backing < IN_THE_TRADE ? 'unrelatedDegree' : undefined);
  return {
    shown,
    credit: shown * between(unrelated ? 0.06 : 0.6, 1, backing),
    evidence: [passages[0].evidence],
    note: note ? phrase(`note.${note}`) : undefined,
  };
}

/** Experience stands in where the job allows it, and for school, which working people seldom list. */
function judgeExperienceInstead(
  { level, orExperience }: RequirementOf<'degree'>,
  profile: Profile,
): Finding[] {
  const isSchool = level === 'high-school';
  if ((!orExperience && !isSchool) || profile.years < (isSchool ? 1 : YEARS_FOR_A_DEGREE)) return [];
  const credit = orExperience ? 0.9 : 0.85;
  return [
    {
      shown: orExperience ? credit : 0.65,
      credit,
      evidence: judgeRole(profile).evidence,
      note: phrase(orExperience ? 'note.experienceInstead' : 'note.schoolUnstated'),
    },
  ];
}

export const judgeDegree = (wanted: RequirementOf<'degree'>, profile: Profile): Finding =>
  strongest([
    ...degreesOf(profile).map((degree) => judgeOne(wanted, degree, profile)),
    ...judgeExperienceInstead(wanted, profile),
  ]);
