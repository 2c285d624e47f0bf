import { api, apiQuery, useQuery } from '@muster/web/api';
import { Card, Stack, useLocation } from '@muster/web/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { CredentialsForm } from './credentials-form';
import { IndeedPanel } from './indeed-panel';
import { StatusReports } from './status-reports';
import { useStrings } from './strings';

const ANCHOR = 'job-boards';
const DIVIDED = { '& > * + *': { borderTopWidth: '1px', pt: '4' } };

export function JobBoardsCard(): ReactNode {
  const t = useStrings();
  const { hash, search } = useLocation();
  const top = useRef<HTMLDivElement>(null);
  // The page may be too short to scroll that far until the panel has loaded.
  const { isPending, data } = useQuery(apiQuery('GET /indeed/settings'));
  const [isSought] = useState(hash === `#${ANCHOR}` || new URLSearchParams(search).has('indeed'));
  useEffect(() => {
    if (isSought) top.current?.scrollIntoView();
  }, [isSought, isPending]);

  return (
    <Stack id={ANCHOR} ref={top} scrollMarginTop="20">
      <Card title={t('title')}>
        <Stack gap="4" css={DIVIDED}>
          <IndeedPanel />
          <StatusReports provider="indeed" />
          <CredentialsForm
            kind="indeed"
            check={data?.data.enabled ? () => api('POST /indeed/refresh-token') : undefined}
          />
          <CredentialsForm kind="indeed-apply" />
        </Stack>
      </Card>
    </Stack>
  );
}
