import { LIMITS, STANDARD_PIPELINE } from '@muster/contracts/plain';
import { useMutation } from '@muster/web/api';
import {
  ApplicantStatusIcon,
  Button,
  ExportMenu,
  Flex,
  IconButton,
  LinkButton,
  Menu,
  MenuItem,
  Popover,
  Text,
  toast,
  useErrorMessage,
  useStageName,
} from '@muster/web/ui';
import { ArrowRight, CircleX, Columns3, Mail, RefreshCw, Tag, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HeldRows } from '../list/held-rows';
import { isSelected, sizeOf, type Selection } from '../list/selection';
import { useStrings } from '../list/strings';
import { useChosenJob, useFilters } from '../list/use-filters';
import { MailingDialog } from '../messages/writing/mailing-dialog';
import { RejectDialog } from '../moving/reject-dialog';
import { startBulk, type Order } from './bulk-actions';
import { TagForm } from './tag-form';

const isTooMany = (count: number, isExact: boolean): boolean => !isExact || count > LIMITS.bulkApplicants;

/** Confirms every automatic rejection that the list shows. */
export function ConfirmAll({ held, onStarted }: { held: HeldRows; onStarted(): void }): ReactNode {
  const t = useStrings();
  const [matching] = useFilters();
  const [open, setOpen] = useState(false);
  if (isTooMany(held.total, held.totalIsExact))
    return <Text color="fg.muted">{t('bulk.tooMany', { most: LIMITS.bulkApplicants })}</Text>;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('awaiting.confirmAll')}
      </Button>
      <RejectDialog
        open={open}
        onClose={() => setOpen(false)}
        title={t('awaiting.confirmTitle', { count: held.total })}
        exampleId={held.rows[0]?.applicant._id}
        onConfirm={(rejection) =>
          startBulk({ action: { kind: 'reject', onlyConfirm: true, ...rejection }, matching }).then(onStarted)
        }
      />
    </>
  );
}

export function SelectionBar({
  selection,
  held,
  onClear,
}: {
  selection: Selection;
  held: HeldRows;
  onClear(): void;
}): ReactNode {
  const t = useStrings();
  const stageName = useStageName();
  const messageOf = useErrorMessage();
  const [matching] = useFilters();
  const job = useChosenJob();
  const [isRejecting, setRejecting] = useState(false);
  const [isWriting, setWriting] = useState(false);
  const ids = [...selection.ids];
  const count = sizeOf(selection, held.total);
  const isExact = !selection.isAll || held.totalIsExact;

  async function start(action: Order): Promise<void> {
    await startBulk({ action, ...(selection.isAll ? { matching, except: ids } : { ids }) });
    onClear();
  }
  const { mutate, isPending } = useMutation({
    mutationFn: start,
    onError: (error) => toast.error(messageOf(error, t('bulk.failed'))),
  });
  const order = (action: Order): void => (isPending ? undefined : mutate(action));

  return (
    <>
      {count > 0 && (
        <Flex
          role="region"
          aria-label={t('select.actions')}
          align="center"
          justify="center"
          wrap="wrap"
          gap="0.5"
          p="1.5"
          css={{ '& > :is(a, button)': { color: 'fg' } }}
        >
          <Flex
            align="center"
            justify="space-between"
            gap="1"
            ps="2.5"
            pe={{ md: '1.5' }}
            me={{ md: '1' }}
            w={{ base: 'full', md: 'auto' }}
            borderEndWidth={{ md: '1px' }}
          >
            <Text role="status" textStyle="detail" fontWeight="medium">
              {t(
                isExact
                  ? selection.isAll && ids.length === 0
                    ? 'select.matching'
                    : 'select.count'
                  : 'select.many',
                { count },
              )}
            </Text>
            <IconButton label={t('select.clear')} onClick={onClear}>
              <X />
            </IconButton>
          </Flex>
          {isTooMany(count, isExact) ? (
            <Text px="2" textStyle="detail" color="fg.muted">
              {t('bulk.tooMany', { most: LIMITS.bulkApplicants })}
            </Text>
          ) : (
            <>
              <Menu
                trigger={
                  <Button variant="ghost">
                    <ArrowRight />
                    {t('bulk.move')}
                  </Button>
                }
              >
                {(job?.pipeline ?? STANDARD_PIPELINE)
                  .filter(({ status }) => status !== 'rejected')
                  .map((stage) => (
                    <MenuItem
                      key={stage.id}
                      icon={<ApplicantStatusIcon status={stage.status} />}
                      label={stageName(stage)}
                      onSelect={() =>
                        order({ kind: 'move', ...(job ? { stage: stage.id } : { current: stage.status }) })
                      }
                    />
                  ))}
              </Menu>
              <Popover
                label={t('bulk.tag')}
                placement="top"
                w="80"
                trigger={
                  <Button variant="ghost">
                    <Tag />
                    {t('bulk.tag')}
                  </Button>
                }
              >
                <TagForm onOrder={start} />
              </Popover>
              <Button variant="ghost" aria-haspopup="dialog" onClick={() => setWriting(true)}>
                <Mail />
                {t('bulk.write')}
              </Button>
              <Button variant="ghost" aria-haspopup="dialog" onClick={() => setRejecting(true)}>
                <CircleX />
                {t(matching.awaitingConfirmation ? 'awaiting.confirm' : 'bulk.reject')}
              </Button>
              <Button variant="ghost" onClick={() => order({ kind: 'rescore' })}>
                <RefreshCw />
                {t('bulk.rescore')}
              </Button>
              <ExportMenu
                variant="ghost"
                label={t('bulk.export')}
                save={(choices) => order({ kind: 'export', ...choices })}
              />
              {!selection.isAll && count > 1 && count <= LIMITS.compared && (
                <LinkButton
                  variant="ghost"
                  to={`/applicants/compare?ids=${ids.map(encodeURIComponent).join()}`}
                >
                  <Columns3 />
                  {t('screens.compare')}
                </LinkButton>
              )}
            </>
          )}
        </Flex>
      )}
      {isWriting && (
        <MailingDialog
          selection={selection}
          matching={matching}
          onClose={(wasSent) => {
            setWriting(false);
            if (wasSent) onClear();
          }}
        />
      )}
      <RejectDialog
        open={isRejecting && count > 0}
        exampleId={held.rows.find(({ applicant }) => isSelected(selection, applicant._id))?.applicant._id}
        onClose={() => setRejecting(false)}
        title={t(matching.awaitingConfirmation ? 'awaiting.confirmTitle' : 'bulk.rejectTitle', { count })}
        onConfirm={(rejection) =>
          start({ kind: 'reject', onlyConfirm: matching.awaitingConfirmation, ...rejection })
        }
      />
    </>
  );
}
