import { ROLES } from '@muster/contracts/plain';
import { apiAllRows, exporterOf, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Card, ExportMenu, Facts, Flex, List, Loaded, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { InvitationRow } from './invitation-row';
import { InviteForm } from './invite-form';
import { MemberRow } from './member-row';

function Members(): ReactNode {
  const t = useStrings();
  const query = useQuery(apiAllRows('GET /team/members'));
  const admins = query.data?.filter(({ role }) => role === 'admin') ?? [];
  return (
    <Card
      flush
      title={t('team.members')}
      aside={
        <Flex align="center" gap="2" my="-1">
          {query.data && t('team.people', { count: query.data.length })}
          <ExportMenu iconOnly variant="ghost" save={exporterOf('GET /exports/members')} />
        </Flex>
      }
    >
      <Loaded query={query} failure={t('team.loadFailed')}>
        {(members) => (
          <List>
            {members.map((member) => (
              <MemberRow
                key={member._id}
                member={member}
                isLastAdmin={member.role === 'admin' && admins.length === 1}
              />
            ))}
          </List>
        )}
      </Loaded>
    </Card>
  );
}

function Invitations(): ReactNode {
  const t = useStrings();
  const query = useQuery(apiAllRows('GET /team/invitations'));
  if (query.isPending || query.data?.length === 0) return null;
  return (
    <Card flush title={t('invitations.title')}>
      <Loaded query={query} failure={t('invitations.loadFailed')}>
        {(invitations) => (
          <List>
            {invitations.map((invitation) => (
              <InvitationRow key={invitation._id} invitation={invitation} />
            ))}
          </List>
        )}
      </Loaded>
    </Card>
  );
}

export function TeamPage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  return (
    <Stack gap="4">
      <Card title={t('invite.title')}>
        <InviteForm />
      </Card>
      <Invitations />
      <Members />
      <Card title={t('team.roles')}>
        <Facts
          columnGap="8"
          templateColumns={{ sm: 'repeat(2, minmax(0, 1fr))' }}
          facts={ROLES.map((role) => ({
            label: common(`roles.${role}`),
            value: common(`roleDescriptions.${role}`),
          }))}
        />
      </Card>
    </Stack>
  );
}
