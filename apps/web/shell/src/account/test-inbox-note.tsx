import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Text, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

/** Goes beside each mail to the user themselves. It shows nothing once mail really leaves the server. */
export function TestInboxNote(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const inbox = useQuery(apiQuery('GET /notifications/reach')).data?.data.testInboxUrl;
  if (!inbox) return null;
  return (
    <Text textStyle="detail" color="fg.muted">
      {t('testInbox')}{' '}
      <TextLink to={inbox} textDecoration="underline" whiteSpace="nowrap">
        {common('reach.openInbox')}
      </TextLink>
    </Text>
  );
}
