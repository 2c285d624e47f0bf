import type { TeamMember } from '@muster/contracts';
import { ROLES, type Role } from '@muster/contracts/plain';
import { api, refreshAfter, useMutation } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { refreshSession, useUser } from '@muster/web/session';
import {
  Avatar,
  Badge,
  Box,
  Button,
  ConfirmDialog,
  Flex,
  IconButton,
  ListRow,
  Menu,
  MenuChoices,
  Text,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { ChevronDown, UserMinus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { LeaveDialog } from '../common/leave-dialog';
import { useStrings } from '../strings';

export function MemberRow({ member, isLastAdmin }: { member: TeamMember; isLastAdmin: boolean }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const reasonId = useId();
  const isMe = useUser()._id === member._id;
  const [removing, setRemoving] = useState(false);
  const [lesserRole, setLesserRole] = useState<Role>();
  const name = common('fullName', member);
  const params = { userId: member._id };

  async function setRole(role: Role): Promise<void> {
    await api('PUT /team/members/:userId', { params, body: { role } });
    if (isMe) await refreshSession();
    refreshAfter('team.changed');
    toast.success(t('team.roleChanged', { name, role: common(`roles.${role}`) }));
  }
  const roleChange = useMutation({
    mutationFn: setRole,
    onError: (error) => toast.error(messageOf(error, t('team.roleFailed'))),
  });

  function choose(role: Role): void {
    if (role === member.role) return;
    // Any other change of role can be undone, but not one's own.
    if (isMe) setLesserRole(role);
    else roleChange.mutate(role);
  }

  async function remove(): Promise<void> {
    await api('DELETE /team/members/:userId', { params });
    refreshAfter('team.changed');
    toast.success(t('team.remove.done', { name }));
  }

  const lock = isLastAdmin ? { disabled: true, 'aria-describedby': reasonId } : {};
  const roleName = common(`roles.${member.role}`);
  const roleButton = (
    <Button
      {...lock}
      aria-label={t('team.roleOf', { name, role: roleName })}
      busy={roleChange.isPending}
      minW="9.5rem"
      justifyContent="space-between"
      fontWeight="normal"
    >
      {roleName}
      <ChevronDown />
    </Button>
  );

  return (
    <ListRow flexWrap="wrap" rowGap="2">
      <Flex flex="1 1 14rem" minW="0" align="center" gap="3">
        <Avatar name={name} src={member.avatar} />
        <Box minW="0">
          <Flex align="center" columnGap="2" wrap="wrap">
            <Text fontWeight="medium" minW="0">
              {name}
            </Text>
            {isMe && <Badge>{t('team.you')}</Badge>}
          </Flex>
          <Text textStyle="detail" color="fg.muted">
            {member.email}
          </Text>
          {isLastAdmin && (
            <Text id={reasonId} fontSize="xs" color="fg.muted">
              {t('team.lastAdmin')}
            </Text>
          )}
        </Box>
      </Flex>
      <Flex gap="1" ms="10">
        <Menu trigger={roleButton}>
          <MenuChoices
            label={t('invite.role')}
            choices={ROLES.map((role) => ({ value: role, label: common(`roles.${role}`) }))}
            value={member.role}
            onChange={choose}
          />
        </Menu>
        <IconButton
          {...lock}
          label={isMe ? t('leave.action') : t('team.remove.label', { name })}
          onClick={() => setRemoving(true)}
        >
          <UserMinus />
        </IconButton>
      </Flex>
      {isMe ? (
        <>
          <LeaveDialog open={removing} onClose={() => setRemoving(false)} />
          <ConfirmDialog
            open={lesserRole !== undefined}
            onClose={() => setLesserRole(undefined)}
            title={t('team.stepDown.question')}
            description={t('team.stepDown.consequences')}
            action={t('team.stepDown.confirm')}
            failure={t('team.roleFailed')}
            onConfirm={() => setRole(lesserRole ?? member.role)}
          />
        </>
      ) : (
        <ConfirmDialog
          open={removing}
          onClose={() => setRemoving(false)}
          title={t('team.remove.question', { name })}
          description={t('team.remove.consequences')}
          action={t('team.remove.confirm')}
          failure={t('team.remove.failed')}
          onConfirm={remove}
        />
      )}
    </ListRow>
  );
}
