import { newJob, type AiEvaluation, type CriteriaWeights } from '@muster/contracts';
import { DEFAULT_WEIGHTS } from '@muster/contracts/plain';
import { readResume } from '@muster/resume';
import { resumeAsPdf, type ResumeDraft } from '@muster/sample-resumes';
import { evaluate } from './evaluate';

export const NOW = new Date('2025-06-15T12:00:00Z');

/** Scores a real document against the body of a `POST /jobs`. */
export async function score(
  draft: Partial<ResumeDraft>,
  job: object,
  weights: CriteriaWeights = DEFAULT_WEIGHTS,
): Promise<AiEvaluation> {
  const resume = await readResume(await resumeAsPdf({ name: 'Ada Quill', ...draft }));
  return evaluate({ resume, job: newJob.parse({ description: 'Join us!', ...job }), weights, now: NOW });
}

export const verdictsOf = ({ requirements }: AiEvaluation): Record<string, string> =>
  Object.fromEntries(requirements.map(({ label, verdict }) => [label, verdict]));

export const WELDING_JOB = {
  title: 'Structural Welder',
  description:
    'We are a family firm founded in 1962. You will fabricate steel frames for bridges. We offer a pension and paid holidays.',
  requirements: ['3+ years of welding experience', 'OSHA 10', 'Forklift certification is a plus'],
  skills: ['MIG', 'TIG', 'Blueprint reading', 'Plasma cutting'],
};

export const WELDER: ResumeDraft = {
  name: 'Ada Quill',
  email: 'ada@example.com',
  phone: '(503) 555-0142',
  location: 'Salem, OR',
  summary: 'Careful welder who takes pride in work that passes inspection first time.',
  experience: [
    {
      title: 'Welder',
      company: 'Harbour Steel',
      dates: 'Jan 2019 – Present',
      bullets: [
        'Fabricated steel frames from construction drawings, using GMAW and GTAW',
        'Cut plate on a plasma table',
      ],
    },
  ],
  education: [{ degree: 'High School Diploma', institution: 'Ridge High School', year: '2016' }],
  skills: ['Rigging', 'Grinding'],
  certifications: ['OSHA 30'],
};
