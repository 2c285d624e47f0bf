import type { CareersPage, CareersRequest, PublicJob } from '@muster/contracts';
import { ApplyPage } from '../../apply/apply-page';
import { stepNamed } from '../../apply/steps';
import { JobPage } from '../../job/job-page';
import { linkTo } from '../../shared/trail';
import { redirectTo, renderProblem } from '../answers';
import { countView, trailOf } from '../arrival';
import { renderDocument } from '../document';
import type { Head } from '../head';
import { jobPostingOf } from '../job-posting';
import { translatorFor } from '../languages';
import { namesNothing, read } from '../records';

function headOf(job: PublicJob): Head {
  const t = translatorFor(job.language);
  return {
    title: t('job.pageTitle', { job: job.title, company: job.companyName }),
    brand: job,
    listing: {
      url: job.jobUrl,
      description: job.descriptionText,
      structuredData: job.listedOnGoogle ? jobPostingOf(job, t) : undefined,
    },
  };
}

async function withOpenJob(
  request: CareersRequest,
  render: (job: PublicJob) => CareersPage | Promise<CareersPage>,
): Promise<CareersPage> {
  const id = request.params.jobId;
  const { status, answer } = await read(request, '/jobs/:id', { id });
  if (answer) return render(answer.data);
  if (status !== 410) return renderProblem(request, namesNothing(status) ? 'jobNotFound' : 'jobUnavailable');
  const employer = await read(request, '/jobs/:id/employer', { id });
  return renderProblem(request, 'jobClosed', employer.answer?.data);
}

export function renderJob(request: CareersRequest): Promise<CareersPage> {
  return withOpenJob(request, (job) => {
    if (linkTo(job.careersUrl) !== `/careers/${request.params.slug}`) return redirectTo(job.jobUrl, request);
    const trail = trailOf(request, job);
    countView(request, job._id, trail);
    return renderDocument(request, {
      ...headOf(job),
      language: job.language,
      page: <JobPage job={job} trail={trail} />,
    });
  });
}

export function renderForm(request: CareersRequest): Promise<CareersPage> {
  const asking = read(request, '/jobs/:id/self-identification', { id: request.params.jobId });
  const keeping = read(request, '/jobs/:id/retention', { id: request.params.jobId });
  return withOpenJob(request, async (job) => {
    // The questions are optional, so the form does without them rather than fail.
    const asks = (await asking).answer?.data.asksSelfIdentification ?? false;
    const retention = (await keeping).answer?.data;
    const { description, descriptionText, ...shown } = job;
    const trail = trailOf(request, job);
    countView(request, job._id, trail);
    return renderDocument(request, {
      ...headOf(job),
      language: job.language,
      script: 'apply',
      page: (
        <ApplyPage
          job={shown}
          trail={trail}
          step={stepNamed(request.query)}
          asksSelfIdentification={asks}
          retention={retention}
        />
      ),
    });
  });
}

export async function renderPreview(request: CareersRequest): Promise<CareersPage> {
  const { status, answer } = await read(request, '/job-previews/:token', { id: request.params.token });
  if (!answer) return renderProblem(request, namesNothing(status) ? 'previewExpired' : 'jobUnavailable');
  const job = answer.data;
  return renderDocument(request, {
    ...headOf(job),
    listing: undefined,
    language: job.language,
    page: <JobPage job={job} isPreview />,
  });
}
