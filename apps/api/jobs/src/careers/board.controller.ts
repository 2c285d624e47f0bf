import { api, JOB_TYPES, WORK_TYPES, type Language, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies, findPage } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { asCompany, found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { careersUrlOf, employerCollection, presentEmployer, type EmployerRecord } from '../employer/employer';
import { Employers } from '../employer/employers';
import { jobCollection, openAt, type JobRecord } from '../jobs/job';
import { Jobs } from '../jobs/jobs';
import { addressesOf, shownSalary } from '../jobs/present';
import { searchFilter } from '../jobs/search';

const { getBoard, listBoardJobs, getEmployer, sitemap } = api.careers;

const SITEMAP_JOBS = 10_000;
const ROW_FIELDS = 'title language department type location place salary closingDate publishedAt';

const distinct = (values: string[], language: Language): string[] =>
  [...new Set(values)].filter(Boolean).sort(new Intl.Collator(language).compare);

function commonLanguage(jobs: JobRecord[]): Language {
  const counts = new Map<Language, number>();
  for (const { language } of jobs) counts.set(language, (counts.get(language) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0] ?? 'en';
}

@Controller()
export class BoardController {
  constructor(
    @InjectModel(jobCollection.name) private readonly records: Model<JobRecord>,
    @InjectModel(employerCollection.name) private readonly boards: Model<EmployerRecord>,
    private readonly jobs: Jobs,
    private readonly employers: Employers,
  ) {}

  @Handles(getBoard)
  async getBoard({ params }: RequestOf<typeof getBoard>): Promise<ReplyOf<typeof getBoard>> {
    const employer = await this.employerAt(params.slug);
    const open = await asCompany(employer._id, () =>
      this.records.find(openAt(new Date())).select('language department type place location.type').lean(),
    );
    const language = commonLanguage(open);
    const filters = {
      departments: distinct(
        open.map(({ department }) => department),
        language,
      ),
      places: distinct(
        open.map(({ place }) => place),
        language,
      ),
      types: JOB_TYPES.filter((type) => open.some((job) => job.type === type)),
      workTypes: WORK_TYPES.filter((type) => open.some(({ location }) => location?.type === type)),
    };
    return {
      data: { ...presentEmployer(employer), slug: employer.slug, language, openJobs: open.length, filters },
    };
  }

  @Handles(listBoardJobs)
  async listJobs({ params, query }: RequestOf<typeof listBoardJobs>): Promise<ReplyOf<typeof listBoardJobs>> {
    const employer = await this.employerAt(params.slug);
    const { search, department, place, type, workType } = query;
    const wanted = Object.entries({ department, place, type, 'location.type': workType }).filter(
      ([, value]) => value,
    );
    return asCompany(employer._id, () =>
      findPage(this.records, query, {
        filter: { ...openAt(new Date()), ...Object.fromEntries(wanted), ...(search && searchFilter(search)) },
        order: { field: 'publishedAt', direction: -1 },
        select: ROW_FIELDS,
        present: (job) => ({
          ...job,
          ...addressesOf(job, employer),
          salary: shownSalary(job),
          publishedAt: job.publishedAt?.toISOString(),
        }),
      }),
    );
  }

  @Handles(getEmployer)
  async getEmployer({ params }: RequestOf<typeof getEmployer>): Promise<ReplyOf<typeof getEmployer>> {
    const job = await this.jobs.published(params.id);
    return { data: { ...presentEmployer(await this.employers.of(job)), language: job.language } };
  }

  @Handles(sitemap)
  async sitemap({ query: { page } }: RequestOf<typeof sitemap>): Promise<ReplyOf<typeof sitemap>> {
    const open = openAt(new Date());
    const total = await acrossCompanies(() => this.records.countDocuments(open));
    const jobs = await acrossCompanies(() =>
      this.records
        .find(open)
        .sort({ _id: 1 })
        .skip((page - 1) * SITEMAP_JOBS)
        .limit(SITEMAP_JOBS)
        .select('companyId updatedAt')
        .lean(),
    );
    const byCompany = new Map<string, JobRecord[]>();
    for (const { companyId } of jobs) byCompany.set(companyId, []);
    for (const job of jobs) byCompany.get(job.companyId)?.push(job);
    const employers = await acrossCompanies(() =>
      this.boards
        .find({ _id: { $in: [...byCompany.keys()] } })
        .select('slug')
        .lean(),
    );

    const entries = employers.flatMap((employer) => {
      const pages = (byCompany.get(employer._id) ?? []).map((job) => ({
        url: addressesOf(job, employer).jobUrl,
        updatedAt: job.updatedAt.toISOString(),
      }));
      const updatedAt = pages.reduce((latest, job) => (job.updatedAt > latest ? job.updatedAt : latest), '');
      return [{ url: careersUrlOf(employer), updatedAt }, ...pages];
    });
    return { data: { pages: Math.max(1, Math.ceil(total / SITEMAP_JOBS)), entries } };
  }

  private async employerAt(slug: string): Promise<EmployerRecord> {
    const named = /^[0-9a-f]{24}$/.test(slug) ? { _id: slug } : { slugs: slug.toLowerCase() };
    return found(await acrossCompanies(() => this.boards.findOne(named).lean()), 'BOARD_NOT_FOUND');
  }
}
