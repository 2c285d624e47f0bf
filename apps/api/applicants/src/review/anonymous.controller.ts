import { api, type AiEvaluation, type Evidence, type ReplyOf, type RequestOf } from '@muster/contracts';
import { anonymizerOf, type Brief } from '@muster/matching/model';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import type { ApplicantRecord } from '../applicant/applicant';
import { Applicants } from '../applicant/applicants';
import { presentEvaluation } from '../applicant/present';
import { JobCopies } from '../jobs/job-copies';
import { ScreenerPool } from '../screening/screener-pool';

const { anonymous } = api.review;

function anonymousEvaluation(
  evaluation: AiEvaluation,
  { resume, hide }: ReturnType<typeof anonymizerOf>,
): AiEvaluation {
  const requoted = (evidence: Evidence[]): Evidence[] =>
    evidence.map(({ start, end }) => ({ start, end, quote: resume.slice(start, end) }));
  const described = <Item extends { description: string }>(items: Item[]): Item[] =>
    items.map((item) => ({ ...item, description: hide(item.description) }));
  const { strengths, gaps, developmentAreas } = evaluation.contextualFeedback;
  return {
    ...evaluation,
    requirements: evaluation.requirements.map(({ evidence, note, overruled, ...requirement }) => ({
      ...requirement,
      evidence: requoted(evidence),
      note: note && hide(note),
      overruled: overruled && { ...overruled, reason: hide(overruled.reason) },
    })),
    flags: evaluation.flags.map((flag) => ({ ...flag, evidence: requoted(flag.evidence) })),
    contextualFeedback: {
      strengths: described(strengths),
      gaps: described(gaps),
      developmentAreas: described(developmentAreas),
    },
  };
}

@Controller()
export class AnonymousController {
  constructor(
    private readonly applicants: Applicants,
    private readonly jobs: JobCopies,
    private readonly screeners: ScreenerPool,
  ) {}

  @Handles(anonymous)
  async anonymous({ params }: RequestOf<typeof anonymous>): Promise<ReplyOf<typeof anonymous>> {
    const applicant = (await this.applicants.own(params.id)).toObject({ minimize: false });
    const { resume, evaluation, personalInfo, rulings, coverLetter, screeningAnswers } = applicant;
    const people = [
      personalInfo,
      resume?.personalInfo ?? {},
      { ...resume?.personalInfo, ...rulings.corrections },
    ];
    const anonymizer = anonymizerOf(resume?.text ?? '', await this.briefOf(applicant), people);
    return {
      data: {
        text: anonymizer.resume,
        aiEvaluation: evaluation && anonymousEvaluation(presentEvaluation(evaluation), anonymizer),
        coverLetter: anonymizer.hide(coverLetter),
        screeningAnswers: screeningAnswers.map((given) => ({
          ...given,
          answer: anonymizer.hide(given.answer),
          values: given.values.map(anonymizer.hide),
        })),
      },
    };
  }

  private async briefOf({
    resume,
    jobId,
    jobTitle,
  }: Pick<ApplicantRecord, 'resume' | 'jobId' | 'jobTitle'>): Promise<
    Pick<Brief, 'jobTitle' | 'visibleText' | 'requirements'>
  > {
    if (!resume) return { jobTitle, visibleText: '', requirements: [] };
    const brief = await this.screeners.brief(resume, await this.jobs.of({ jobId }));
    // Half hidden would be worse than not shown.
    if ('error' in brief) throw new Error(`The resume could not be examined: ${brief.cause}`);
    return brief;
  }
}
