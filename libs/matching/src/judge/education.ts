import { EDUCATION_LEVELS } from '@muster/contracts/plain';
import { phrase } from '@muster/wording';
import type { RequirementOf } from '../job/requirement';
import { keysShownBy, phrasesOf } from '../language/concepts';
import { degreesIn } from '../language/degrees';
import type { Passage } from '../resume/passages';
import { judgeRole, yearsIn } from './experience';
import { coverage, strongest, type Finding, type Profile } from './finding';

interface Degree {
  passage: Passage;
  /** Its place in `EDUCATION_LEVELS`. */
  rank: number;
  finished: boolean;
  keys: Set<string>;
}

const YEARS_FOR_A_DEGREE = 4;

function degreeOf(passage: Passage, now: Date): Degree[] {
  const study = 'study' in passage ? passage.study : undefined;
  if (!study && (passage.setting !== 'other' || passage.claims.length === 0)) return [];
  // The "in" lets bare initials such as "BS" count, which here can only be a degree.
  const name = study
    ? `${study.degree ?? study.institution} in ${study.field ?? ''}`
    : passage.evidence.quote;
  const level = degreesIn(name).at(-1)?.level;
  if (!level && !study) return [];
  const due = (study?.graduationDate ?? '') > now.toISOString().slice(0, 7);
  return [
    {
      passage,
      // A trade certificate or diploma comes after school.
      rank: level ? EDUCATION_LEVELS.indexOf(level) : 0,
      finished: !due && passage.claims.every(({ standing }) => standing !== 'pending'),
      keys: new Set(phrasesOf(name).flatMap(keysShownBy)),
    },
  ];
}

function judgeOne(
  wanted: RequirementOf<'degree'>,
  { passage, rank, finished, keys }: Degree,
  { inTheTrade }: Profile,
): Finding {
  const short = wanted.level ? EDUCATION_LEVELS.indexOf(wanted.level) - rank : 0;
  const inField = wanted.field?.options.some((terms) => coverage(terms, keys) > 0.7);
  const shortfalls: [applies: boolean, share: number, note: string][] = [
    [short > 0, short === 1 ? 0.5 : 0, 'lowerDegree'],
    [!finished && short === 0, 0.5, 'unfinished'],
    [inField === false && !wanted.level, 0, 'otherField'],
    [inField === false, !inTheTrade ? 0.25 : wanted.orRelatedField ? 0.65 : 0.5, 'otherField'],
    [inField === undefined && !inTheTrade, 0.7, 'unrelatedDegree'],
  ];
  const applying = shortfalls.filter(([applies]) => applies);
  return {
    credit: applying.reduce((credit, [, share]) => credit * share, 1),
    evidence: [passage.evidence],
    note: applying[0] && phrase(`note.${applying[0][2]}`),
  };
}

/** Experience stands in where the job allows it, and for school, which working people seldom list. */
function judgeExperienceInstead(
  { level, orExperience }: RequirementOf<'degree'>,
  profile: Profile,
): Finding[] {
  if (
    (!orExperience && level !== 'high-school') ||
    yearsIn(profile.roles, profile.now) < (level === 'high-school' ? 1 : YEARS_FOR_A_DEGREE)
  )
    return [];
  const credit = orExperience ? 0.85 : 0.65;
  return [
    {
      credit,
      evidence: judgeRole(profile).evidence,
      note: phrase(orExperience ? 'note.experienceInstead' : 'note.schoolUnstated'),
    },
  ];
}

export function judgeDegree(wanted: RequirementOf<'degree'>, profile: Profile): Finding {
  const listed = profile.passages.filter(({ setting }) => setting === 'education');
  const degrees = (listed.length > 0 ? listed : profile.passages).flatMap((passage) =>
    degreeOf(passage, profile.now),
  );
  return strongest([
    ...degrees.map((degree) => judgeOne(wanted, degree, profile)),
    ...judgeExperienceInstead(wanted, profile),
  ]);
}
