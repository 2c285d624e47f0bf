import { RECENT_DAYS } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import {
  Box,
  Card,
  Dialog,
  EmptyState,
  List,
  ListRow,
  Loaded,
  RowLink,
  Text,
  useUrlState,
} from '@muster/web/ui';
import { ClipboardPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useInterviewFigures } from './queries';

function Rows(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  return (
    <Loaded query={useInterviewFigures()} failure={t('dashboard.scorecards.failed')}>
      {({ data: { scorecardsOwed } }) =>
        scorecardsOwed?.length ? (
          <List>
            {scorecardsOwed.map(({ applicantId, applicantName, jobTitle, startTime }) => (
              <ListRow key={applicantId}>
                <Box flex="1" minW="0">
                  <RowLink to={`/applicants/${applicantId}?tab=scorecards`}>{applicantName}</RowLink>
                  <Text truncate textStyle="detail" color="fg.muted">
                    {jobTitle}
                  </Text>
                </Box>
                <Text textStyle="detail" color="fg.muted">
                  <time dateTime={startTime}>{format.day(startTime)}</time>
                </Text>
              </ListRow>
            ))}
          </List>
        ) : (
          <EmptyState
            icon={<ClipboardPen />}
            title={t(scorecardsOwed ? 'dashboard.scorecards.empty' : 'dashboard.scorecards.failed')}
          />
        )
      }
    </Loaded>
  );
}

export function OwedScorecardsCard(): ReactNode {
  const t = useStrings();
  return (
    <Card flush title={t('dashboard.scorecards.title')}>
      <Rows />
    </Card>
  );
}

/** The list behind the to-do, at `?list=scorecards`. */
export function OwedScorecardsDialog(): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  return (
    <Dialog
      open={params.get('list') === 'scorecards'}
      onClose={() => setParams({ list: undefined }, { replace: true })}
      title={t('dashboard.scorecards.title')}
      description={t('dashboard.scorecards.about', { days: RECENT_DAYS })}
    >
      <Card flush>
        <Rows />
      </Card>
    </Dialog>
  );
}
