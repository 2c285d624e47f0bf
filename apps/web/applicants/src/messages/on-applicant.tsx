import type { Applicant } from '@muster/contracts';
import { useQuery } from '@muster/web/api';
import { Button, Card, Flex, Loaded, Notice, useUrlState } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { conversationQuery, useConversation } from './queries';
import { useStrings } from './strings';
import { Thread } from './thread/thread';

export function MessagesTab({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const conversation = useQuery(conversationQuery(applicant._id));
  // A corrected address shows here before the conversation has heard of it.
  const { email } = applicant.personalInfo;
  return (
    <Card flush>
      <Flex direction="column" maxH="clamp(26rem, 100dvh - 22rem, 44rem)">
        <Loaded query={conversation} failure={t('thread.failed')}>
          {({ data }) => <Thread conversation={{ ...data, email }} />}
        </Loaded>
      </Flex>
    </Card>
  );
}

export function UndeliveredNotice({ applicantId }: { applicantId: string }): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const count = useConversation(applicantId)?.failed;
  if (!count) return null;
  const show = params.get('tab') !== 'messages' && (
    <Button onClick={() => setParams({ tab: 'messages' }, { replace: true })}>{t('undelivered.show')}</Button>
  );
  return (
    <Notice tone="error" title={t('undelivered.title', { count })} actions={show}>
      {t('undelivered.advice')}
    </Notice>
  );
}
