import { Text } from '@chakra-ui/react';
import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton, TextLink } from '../controls/buttons';
import { Notice } from '../feedback/notice';

interface ReachNoticeProps {
  mail?: boolean;
  link?: boolean;
  /** One line about mail, where it is always in view. */
  brief?: boolean;
  /** Other words, for mail or links that are not meant for a candidate. */
  children?: string;
}

/** Goes beside each send and each link. It shows nothing once they reach people outside this machine. */
export function ReachNotice({ mail, link, brief, children }: ReachNoticeProps): ReactNode {
  const t = useCommonStrings();
  const reach = useQuery(apiQuery('GET /notifications/reach')).data?.data;
  const inbox = mail && reach?.testInboxUrl;
  const linkIsLocal = link && reach?.linksAreLocal;
  if (!inbox && !linkIsLocal) return null;

  if (brief && inbox)
    return (
      <Text fontSize="xs" color="fg.muted">
        {t('reach.brief')}{' '}
        <TextLink to={inbox} textDecoration="underline" whiteSpace="nowrap">
          {t('reach.openInbox')}
        </TextLink>
      </Text>
    );

  const openInbox = inbox && (
    <LinkButton to={inbox}>
      <Inbox />
      {t('reach.openInbox')}
    </LinkButton>
  );
  return (
    <Notice tone="neutral" bg="bg.subtle" color="fg.muted" actions={openInbox}>
      {children ?? t(inbox && linkIsLocal ? 'reach.both' : inbox ? 'reach.mail' : 'reach.links')}
    </Notice>
  );
}
