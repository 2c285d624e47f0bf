import type { Invitation } from '@muster/contracts';
import { api, refreshAfter } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { ActionButton, Badge, Box, CopyLink, Flex, ListRow, Text, useNow } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const refresh = (): void => refreshAfter('team.invited');

export function InvitationRow({ invitation }: { invitation: Invitation }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const { _id: invitationId, email, role, invitedBy, expiresAt, link } = invitation;
  const params = { invitationId };
  const state = new Date(expiresAt) > new Date(useNow()) ? 'pending' : 'expired';

  return (
    <ListRow flexWrap="wrap" rowGap="2">
      <Box flex="1 1 16rem" minW="0">
        <Flex align="center" wrap="wrap" columnGap="2">
          <Text fontWeight="medium" minW="0">
            {email}
          </Text>
          <Badge tone={state === 'pending' ? 'neutral' : 'warning'}>{t(`invitations.${state}.badge`)}</Badge>
        </Flex>
        <Text textStyle="detail" color="fg.muted">
          {t(`invitations.${state}.detail`, {
            role: common(`roles.${role}`),
            name: invitedBy,
            date: format.date(expiresAt),
          })}
        </Text>
      </Box>
      <Flex gap="2">
        <ActionButton
          run={() => api('POST /team/invitations/:invitationId/resend', { params }).finally(refresh)}
          success={t('invitations.resent', { email })}
          failure={t('invite.failed')}
        >
          {t('invitations.resend')}
        </ActionButton>
        <ActionButton
          run={() => api('DELETE /team/invitations/:invitationId', { params }).finally(refresh)}
          success={t('invitations.revoked', { email })}
          failure={t('invitations.revokeFailed')}
        >
          {t('invitations.revoke')}
        </ActionButton>
      </Flex>
      {link && state === 'pending' && (
        <Box w="full">
          <CopyLink label={t('invitations.link', { email })} url={link} />
        </Box>
      )}
    </ListRow>
  );
}
