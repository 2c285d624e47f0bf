import type { AiEvaluation, ParsedData } from '@muster/contracts';
import type { ReadResume } from '@muster/resume';
import type { Unworded } from '@muster/wording';
import { flagOf } from './gaming/flags';
import { gamingIn, without } from './gaming/gaming';
import { instructionsIn } from './gaming/instructions';
import { readJob } from './job/read-job';
import type { JobToMatch } from './job/requirement';
import { profileOf, type Profile } from './judge/finding';
import { judge, type Judgement } from './judge/judge';
import type { Language } from './language/detect';
import { confidenceOf } from './report/confidence';
import { careerOf } from './resume/career';
import { datedBlocksOf } from './resume/dated-blocks';
import { kinshipOf } from './resume/kinship';
import { passagesOf, passagesOfRole } from './resume/passages';
import { hide, personalDetailsIn } from './resume/redact';
import { linesOf, MAX_ENTRIES, placeLines, withoutHeadings, type Line } from './resume/settings';

/** All that the built-in method finds, before anyone else's judgement is weighed and the score is added up. */
export interface Examination extends Unworded<Pick<AiEvaluation, 'confidence' | 'flags'>> {
  job: JobToMatch;
  judgements: Judgement[];
  profile: Profile;
  language: Language;
  /** The resume's text, of the same length, with `HIDDEN` over all that no judge may see or quote. */
  visibleText: string;
}

/** Where the reader found no roles, they are looked for among the lines that it could not place. */
function rolesByShape(lines: Line[], parsed: ParsedData): ParsedData['experience'] {
  const blocks = datedBlocksOf(lines.filter(({ place }) => place.setting === 'other'));
  placeLines(lines, { ...parsed, ...blocks });
  return blocks.experience;
}

export function examine(resume: ReadResume, advertised: JobToMatch, now: Date): Examination {
  const job = readJob(advertised);
  const { text, parsedData } = resume;
  const lines = linesOf(text);
  placeLines(lines, parsedData);
  const experience =
    parsedData.experience.length > 0 ? parsedData.experience : rolesByShape(lines, parsedData);

  const instructions = instructionsIn(text);
  const visibleText = hide(text, [...personalDetailsIn(resume, lines, job.language), ...instructions]);
  const { passages: written, language } = passagesOf(visibleText, withoutHeadings(lines), job.lexicon, now);
  const kinships = new Map(
    experience
      .slice(0, MAX_ENTRIES)
      .map((role) => [role, kinshipOf(role, passagesOfRole(written, role), job, language)]),
  );
  const { pasted, stuffed, doubted } = gamingIn(written, kinships, job);
  const passages = without(written, [...pasted, ...stuffed]);
  const profile = profileOf(passages, careerOf(kinships, doubted, passages, job, now), now);

  return {
    job: job.job,
    profile,
    language,
    judgements: judge(job, profile),
    confidence: confidenceOf(job, profile, language),
    flags: [
      ...flagOf('instructions', instructions, text),
      ...flagOf(
        'pasted-advert',
        pasted.map(({ evidence }) => evidence),
        text,
      ),
      ...flagOf(
        'keyword-stuffing',
        stuffed.map(({ evidence }) => evidence),
        text,
      ),
    ],
    visibleText,
  };
}
