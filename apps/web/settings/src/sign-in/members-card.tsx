import type { TeamMember } from '@muster/contracts';
import { api, apiAllRows, refreshAfter, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { useUser } from '@muster/web/session';
import {
  Avatar,
  Badge,
  Box,
  Button,
  Card,
  ConfirmDialog,
  Flex,
  LinkButton,
  List,
  ListRow,
  Loaded,
  Text,
  toast,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from './strings';

const ROUTES = {
  reset: 'DELETE /team/members/:userId/two-step',
  unlink: 'DELETE /team/members/:userId/sso-link',
} as const;

interface ActionProps {
  kind: keyof typeof ROUTES;
  member: TeamMember;
  /** The dialog stays while the button goes, so that it can close and hand the focus on. */
  isOffered: boolean;
}

function Action({ kind, member, isOffered }: ActionProps): ReactNode {
  const t = useStrings();
  const name = useCommonStrings()('fullName', member);
  const [open, setOpen] = useState(false);

  async function act(): Promise<void> {
    await api(ROUTES[kind], { params: { userId: member._id } });
    refreshAfter('team.changed');
    toast.success(t('saved'));
  }

  return (
    <>
      {isOffered && <Button onClick={() => setOpen(true)}>{t(`members.${kind}.action`)}</Button>}
      <ConfirmDialog
        open={open}
        onClose={() => setOpen(false)}
        title={t(`members.${kind}.question`, { name })}
        description={t(`members.${kind}.consequences`)}
        action={t(`members.${kind}.action`)}
        failure={t('failed')}
        onConfirm={act}
      />
    </>
  );
}

function MemberRow({ member }: { member: TeamMember }): ReactNode {
  const t = useStrings();
  const name = useCommonStrings()('fullName', member);
  const isMe = useUser()._id === member._id;
  const { avatar, email, hasTwoStep, hasSsoLink } = member;
  return (
    <ListRow flexWrap="wrap" rowGap="2">
      <Flex flex="1 1 16rem" minW="0" align="center" gap="3">
        <Avatar name={name} src={avatar} />
        <Box minW="0">
          <Flex align="center" columnGap="2" rowGap="1" wrap="wrap">
            <Text fontWeight="medium" minW="0">
              {name}
            </Text>
            <Badge tone={hasTwoStep ? 'success' : 'neutral'}>
              {t(hasTwoStep ? 'members.twoStep' : 'members.noTwoStep')}
            </Badge>
            {hasSsoLink && <Badge tone="info">{t('members.linked')}</Badge>}
          </Flex>
          <Text textStyle="detail" color="fg.muted">
            {email}
          </Text>
        </Box>
      </Flex>
      <Flex gap="2" wrap="wrap" ms="10" _empty={{ display: 'none' }}>
        {isMe && <LinkButton to="/profile">{t('members.own')}</LinkButton>}
        <Action kind="reset" member={member} isOffered={hasTwoStep && !isMe} />
        <Action kind="unlink" member={member} isOffered={hasSsoLink} />
      </Flex>
    </ListRow>
  );
}

export function MembersCard(): ReactNode {
  const t = useStrings();
  const query = useQuery(apiAllRows('GET /team/members'));
  return (
    <Card flush title={t('members.title')}>
      <Loaded query={query} failure={t('loadFailed')}>
        {(members) => (
          <List>
            {members.map((member) => (
              <MemberRow key={member._id} member={member} />
            ))}
          </List>
        )}
      </Loaded>
    </Card>
  );
}
