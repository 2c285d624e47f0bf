import type { Conversation } from '@muster/contracts';
import { api, ApiError, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Button,
  IconButton,
  Loaded,
  Menu,
  MenuItem,
  MenuSeparator,
  toast,
  useNavigate,
} from '@muster/web/ui';
import { Ban, EllipsisVertical, Eraser, Mail, UserRound } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { PaneHeader } from './pane-header';
import { conversationQuery, useChange } from './queries';
import { useStrings } from './strings';
import { Thread } from './thread/thread';

function ConversationMenu({
  conversation,
  onClose,
}: {
  conversation: Conversation;
  onClose(): void;
}): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const navigate = useNavigate();
  const { change } = useChange();
  const { applicantId, applicantName: name, isBlocked } = conversation;
  const params = { applicantId };
  const put = (body: { isRead?: boolean; isBlocked?: boolean }): Promise<unknown> =>
    api('PUT /conversations/:applicantId', { params, body });

  // Only once the thread has left the screen, or it would be read again at once.
  const afterClosing = useRef<() => void>(undefined);
  useEffect(() => () => afterClosing.current?.(), []);
  function markUnread(): void {
    afterClosing.current = () => change(() => put({ isRead: false }));
    onClose();
  }
  async function clear(): Promise<void> {
    await api('DELETE /conversations/:applicantId/messages', { params });
    toast.success(t('menu.cleared'));
  }
  async function block(): Promise<void> {
    await put({ isBlocked: true });
    toast.success(t('menu.blocked', { name }), { label: common('undo'), onClick: unblock });
  }
  function unblock(): void {
    change(() => put({ isBlocked: false }));
  }

  return (
    <Menu
      trigger={
        <IconButton label={t('menu.label')}>
          <EllipsisVertical />
        </IconButton>
      }
    >
      <MenuItem
        icon={<UserRound />}
        label={t('menu.profile')}
        onSelect={() => void navigate(`/applicants/${applicantId}`)}
      />
      <MenuItem icon={<Mail />} label={t('menu.unread')} onSelect={markUnread} />
      <MenuSeparator />
      <MenuItem icon={<Eraser />} label={t('menu.clear')} onSelect={() => change(clear)} />
      <MenuItem
        icon={<Ban />}
        label={t(isBlocked ? 'thread.unblock' : 'menu.block')}
        onSelect={isBlocked ? unblock : () => change(block)}
      />
    </Menu>
  );
}

export function ConversationPane({
  applicantId,
  onClose,
}: {
  applicantId: string;
  onClose(): void;
}): ReactNode {
  const t = useStrings();
  const query = useQuery(conversationQuery(applicantId));
  // Deleted by a colleague, or no longer within the reader's reach.
  const data = query.error instanceof ApiError && query.error.status === 404 ? undefined : query.data;
  return (
    <>
      <Loaded query={{ ...query, data }} failure={t('thread.failed')}>
        {({ data: conversation }) => (
          <>
            <PaneHeader
              title={conversation.applicantName}
              subtitle={[conversation.jobTitle, conversation.email].filter(Boolean).join(' · ')}
              onBack={onClose}
            >
              <ConversationMenu conversation={conversation} onClose={onClose} />
            </PaneHeader>
            <Thread conversation={conversation} />
          </>
        )}
      </Loaded>
      {!data && query.error && (
        <Button alignSelf="center" onClick={onClose}>
          {t('back')}
        </Button>
      )}
    </>
  );
}
