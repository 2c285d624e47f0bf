import { CloudOff, DoorClosed, SearchX, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { Layout } from './layout';
import { Outcome } from './outcome';
import { usePage } from './page-context';

export const PROBLEMS = {
  jobNotFound: { status: 404, icon: SearchX },
  jobClosed: { status: 410, icon: DoorClosed },
  jobUnavailable: { status: 503, icon: CloudOff },
  linkInvalid: { status: 404, icon: Unlink },
  offerUnavailable: { status: 503, icon: CloudOff },
};

export type Problem = keyof typeof PROBLEMS;

export function ProblemPage({ problem }: { problem: Problem }): ReactElement {
  const { t } = usePage();
  const { status, icon } = PROBLEMS[problem];
  return (
    <Layout narrow>
      <Outcome icon={icon} title={t(`problems.${problem}.title`)}>
        <p>{t(`problems.${problem}.text`)}</p>
        {status === 503 && (
          // The empty address is this page's own.
          <a className="button primary" href="">
            {t('common.tryAgain')}
          </a>
        )}
      </Outcome>
    </Layout>
  );
}
