import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useRole } from '@muster/web/session';
import { Card, LinkButton, Loaded, Page, Tabs } from '@muster/web/ui';
import { ChartColumn, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { FigureRow } from '../analytics/figures';
import { BoardsTab } from './boards-tab';
import { useDollars } from './dollars';
import { PostingsTab } from './postings-tab';
import { useStrings } from './strings';

function Summary(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const dollars = useDollars();
  const { data: answer, isError } = useQuery(apiQuery('GET /job-distribution/analytics'));
  const results = answer?.data;
  if (isError && !results) return null;
  const postings = results?.byBoard.reduce((sum, board) => sum + board.postings, 0) ?? 0;
  return (
    <Card>
      <FigureRow
        figures={[
          { label: t('results.postingsOut'), value: results && format.number(postings) },
          { label: t('results.applications'), value: results && format.number(results.totalApplications) },
          { label: t('results.hires'), value: results && format.number(results.totalHires) },
          { label: t('results.cost'), value: results && dollars(results.totalSpend) },
        ]}
      />
    </Card>
  );
}

export function DistributionPage(): ReactNode {
  const t = useStrings();
  const boards = useQuery(apiQuery('GET /job-distribution/boards'));
  const mayTest = ['admin', 'recruiter'].includes(useRole());
  const toResults = (
    <LinkButton to="/job-distribution/analytics">
      <ChartColumn />
      {t('results.title')}
    </LinkButton>
  );
  return (
    <Page
      title={t('title')}
      actions={
        <>
          {mayTest && (
            <LinkButton to="/indeed-test">
              <FlaskConical />
              {t('testIndeed')}
            </LinkButton>
          )}
          {toResults}
        </>
      }
    >
      <Summary />
      <Loaded query={boards} failure={t('boards.failed')}>
        {({ data }) => (
          <Tabs
            label={t('title')}
            tabs={[
              { id: 'postings', label: t('postings.tab'), content: <PostingsTab boards={data} /> },
              { id: 'boards', label: t('boards.tab'), content: <BoardsTab boards={data} /> },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
