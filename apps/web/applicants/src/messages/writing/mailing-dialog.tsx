import { api, useQuery, type Answer } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Button,
  Dialog,
  DialogActions,
  Flex,
  Grid,
  Loaded,
  Notice,
  ReachNotice,
  Stack,
  Text,
  TextLink,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { idsOf } from '../../bulk/chosen-ids';
import type { Filters } from '../../list/filters';
import type { Selection } from '../../list/selection';
import { useChange } from '../queries';
import { useStrings } from '../strings';
import { useMoment } from '../use-moment';
import { DraftEditor } from './draft-editor';
import { Preview } from './preview';
import { useWriting } from './use-writing';

type Mailing = Answer<'POST /mailings'>['data'] & { sendAt?: string };

function MailingForm({ ids, onSent }: { ids: string[]; onSent(mailing: Mailing): void }): ReactNode {
  const t = useStrings();
  const writing = useWriting('mailing');
  const { draft, canSend, isSending } = writing;
  const [first] = ids;

  async function send(): Promise<void> {
    // The same draft to other people is another mailing.
    const key = [draft.key, ids.length, first, ids.at(-1)].join();
    const answer = await writing.send((body) =>
      api('POST /mailings', { body: { ...body, key, applicantIds: ids } }),
    );
    if (answer) onSent({ ...answer.data, sendAt: draft.sendAt });
  }

  return (
    <Stack gap="3">
      <Grid gap="4" templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}>
        <Stack gap="3">
          <DraftEditor writing={writing} />
          <ReachNotice mail />
        </Stack>
        <Stack gap="1.5">
          {first && <Preview applicantId={first} draft={draft} />}
          <Text fontSize="xs" color="fg.muted">
            {t('mailing.previewNote')}
          </Text>
        </Stack>
      </Grid>
      <DialogActions>
        <Button variant="solid" disabled={!canSend || !first} busy={isSending} onClick={() => void send()}>
          {t(draft.sendAt ? 'mailing.schedule' : 'mailing.send', { count: ids.length })}
        </Button>
      </DialogActions>
    </Stack>
  );
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

function Outcome({ mailing, onClose }: { mailing: Mailing; onClose(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const moment = useMoment();
  const { change, isBusy } = useChange();
  const [isCancelled, setCancelled] = useState(false);
  const { _id: mailingId, recipients: count, skipped, sendAt } = mailing;
  const cancel = (): void =>
    change(() =>
      api('DELETE /mailings/:mailingId', { params: { mailingId } }).then(() => setCancelled(true)),
    );

  return (
    <Stack gap="3">
      <Notice
        tone={count > 0 && !isCancelled ? 'success' : 'neutral'}
        role="status"
        tabIndex={-1}
        outline="none"
        ref={takeFocus}
      >
        {isCancelled
          ? t('mailing.cancelled')
          : count === 0
            ? t('mailing.nobody')
            : sendAt
              ? t('mailing.scheduled', { count, when: moment(sendAt) })
              : t('mailing.queued', { count })}
      </Notice>
      {skipped.length > 0 && (
        <Notice tone="warning" title={t('mailing.skipped', { count: skipped.length })}>
          <Stack as="ul" gap="1" mt="1" maxH="60" overflowY="auto">
            {skipped.map(({ applicantId, name, why }) => (
              <Flex as="li" key={applicantId} columnGap="2" wrap="wrap">
                {why !== 'not-found' && (
                  <TextLink to={`/applicants/${applicantId}`} textDecoration="underline">
                    {name.trim() || common('notProvided')}
                  </TextLink>
                )}
                {t(`mailing.why.${why}`)}
              </Flex>
            ))}
          </Stack>
        </Notice>
      )}
      <Flex justify="end" gap="2" wrap="wrap">
        {count > 0 && !isCancelled && (
          <Button busy={isBusy} onClick={cancel}>
            {t('mailing.cancel')}
          </Button>
        )}
        <Button variant="solid" onClick={onClose}>
          {common('close')}
        </Button>
      </Flex>
    </Stack>
  );
}

interface MailingDialogProps {
  selection: Selection;
  matching: Filters;
  onClose(wasSent: boolean): void;
}

/** Mount it to open it. Who matches is settled then, so nobody joins a mailing unseen. */
export function MailingDialog({ selection, matching, onClose }: MailingDialogProps): ReactNode {
  const t = useStrings();
  const [mailing, setMailing] = useState<Mailing>();
  const recipients = useQuery({
    queryKey: ['mailing recipients'],
    queryFn: () => idsOf(selection, matching),
    staleTime: Infinity,
    gcTime: 0,
  });
  const close = (): void => onClose(mailing !== undefined);
  return (
    <Dialog
      open
      wide={mailing ? false : 'extra'}
      onClose={close}
      title={t('mailing.title')}
      description={t('mailing.lead')}
    >
      {mailing ? (
        <Outcome mailing={mailing} onClose={close} />
      ) : (
        <Loaded query={recipients} failure={t('mailing.recipientsFailed')}>
          {(ids) => <MailingForm ids={ids} onSent={setMailing} />}
        </Loaded>
      )}
    </Dialog>
  );
}
