import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Board, BoardJob } from '@muster/contracts';
import type { Answer } from '@muster/contracts/client';
import { describePay } from '../job/job-text';
import { Layout } from '../shared/layout';
import { usePage } from '../shared/page-context';
import { linkTo, type Trail } from '../shared/trail';
import { type Chosen, Filters } from './filters';

interface BoardPageProps {
  board: Board;
  jobs: Answer<'GET /careers/:slug/jobs'>;
  chosen: Chosen;
  trail: Trail;
  isLaterPage: boolean;
  /** The link's filters or page were refused, and all jobs are shown in their place. */
  wasRefused: boolean;
}

function JobRow({ job, trail }: { job: BoardJob; trail: Trail }): ReactElement {
  const { t, language } = usePage();
  const { department, place, location, type } = job;
  const workType = location && location.type !== 'onsite' && t(`job.workTypes.${location.type}`);
  const facts = [department, place, workType, t(`job.types.${type}`)].filter(Boolean);
  const pay = describePay(job, language, t);
  return (
    <li>
      <div>
        <h3>
          <a href={linkTo(job.jobUrl, trail)} lang={job.language} dir="auto">
            {job.title}
          </a>
        </h3>
        <p>
          {facts.map((fact, index) => (
            <bdi key={index}>{index < facts.length - 1 ? `${fact} · ` : fact}</bdi>
          ))}
        </p>
      </div>
      {pay && <p className="pay">{pay}</p>}
      <ChevronRight aria-hidden />
    </li>
  );
}

function Results({ board, jobs: { data, page }, chosen, trail, isLaterPage }: BoardPageProps): ReactElement {
  const { t } = usePage();
  const isFiltered = Object.values(chosen).some(Boolean);
  const pageAt = (cursor?: string): string => linkTo(board.careersUrl, { ...chosen, ...trail, cursor });
  const count = isFiltered ? page.total : board.openJobs;
  const matches = page.totalIsExact ? 'board.matches' : 'board.manyMatches';

  return (
    <section className="results" aria-labelledby="results">
      <header>
        <h2 id="results">{t(isFiltered ? matches : 'board.openJobs', { count })}</h2>
        {isFiltered && <a href={linkTo(board.careersUrl, trail)}>{t('board.clear')}</a>}
      </header>
      {data.length === 0 ? (
        <p className="card empty">{t('board.noMatches')}</p>
      ) : (
        <ul className="card jobs">
          {data.map((job) => (
            <JobRow key={job._id} job={job} trail={trail} />
          ))}
        </ul>
      )}
      {(isLaterPage || page.nextCursor) && (
        <nav aria-label={t('board.pages')}>
          {isLaterPage && (
            <a className="button" href={pageAt()}>
              {t('board.firstPage')}
            </a>
          )}
          {page.nextCursor && (
            <a className="button" rel="next" href={pageAt(page.nextCursor)}>
              {t('board.nextPage')}
            </a>
          )}
        </nav>
      )}
    </section>
  );
}

export function BoardPage(props: BoardPageProps): ReactElement {
  const { t } = usePage();
  const { board, chosen, trail, wasRefused } = props;
  const { companyName: company, companyWebsite } = board;
  const website = companyWebsite ? { href: companyWebsite, label: t('board.website') } : undefined;

  return (
    <Layout brand={board} link={website}>
      <div className="board">
        <h1>{t('board.title', { company })}</h1>
        {wasRefused && <p className="note">{t('board.linkRefused')}</p>}
        {board.openJobs === 0 ? (
          <p className="card empty">{t('board.empty')}</p>
        ) : (
          <>
            <Filters board={board} chosen={chosen} trail={trail} />
            <Results {...props} />
          </>
        )}
      </div>
    </Layout>
  );
}
