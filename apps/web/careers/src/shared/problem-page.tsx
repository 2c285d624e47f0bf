import { CloudOff, DoorClosed, Hourglass, SearchX, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Brand, Layout } from './layout';
import { Outcome } from './outcome';
import { usePage } from './page-context';

export const PROBLEMS = {
  boardNotFound: { status: 404, icon: SearchX },
  jobNotFound: { status: 404, icon: SearchX },
  jobClosed: { status: 410, icon: DoorClosed },
  jobUnavailable: { status: 503, icon: CloudOff },
  previewExpired: { status: 404, icon: Hourglass },
  linkInvalid: { status: 404, icon: Unlink },
  offerUnavailable: { status: 503, icon: CloudOff },
  unavailable: { status: 503, icon: CloudOff },
};

export type Problem = keyof typeof PROBLEMS;

export interface ProblemProps {
  problem: Problem;
  /** Where it is known, with the link to their open jobs. */
  employer?: Brand & { boardLink: string };
}

export function ProblemPage({ problem, employer }: ProblemProps): ReactElement {
  const { t } = usePage();
  const { status, icon } = PROBLEMS[problem];
  return (
    <Layout brand={employer} narrow>
      <Outcome icon={icon} title={t(`problems.${problem}.title`)}>
        <p>{t(`problems.${problem}.text`)}</p>
        {employer && (
          <a className="button primary" href={employer.boardLink}>
            {t('common.openJobsAt', { company: employer.companyName })}
          </a>
        )}
        {status === 503 && (
          // The empty address is this page's own.
          <a className="button primary" href="">
            {t('common.tryAgain')}
          </a>
        )}
        {(problem === 'jobNotFound' || problem === 'jobUnavailable') && <a href="/">{t('common.goHome')}</a>}
      </Outcome>
    </Layout>
  );
}
