import type { Job } from '@muster/contracts';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useUser } from '@muster/web/session';
import { Box, Button, Dialog, DialogActions, Notice, RadioCards, Stack } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useColleagues } from '../colleagues';
import type { Prompt } from '../controls/use-prompt';
import type { JobValues } from '../form/job-values';
import { useStrings } from '../strings';
import type { Comparison, JobField } from './changes';
import { useFieldWords } from './field-words';

export interface Conflict extends Comparison {
  job: Job;
  mine: JobValues;
  theirs: JobValues;
  statusChanged: boolean;
}

/** The reply is the clashing fields in which the other side's value stays. */
type ConflictProps = { prompt: Prompt<Conflict, JobField[]> };

function Choices({ prompt: { subject, reply } }: ConflictProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const wordsOf = useFieldWords();
  const [yielded, setYielded] = useState<JobField[]>([]);
  const words = { mine: wordsOf(subject.mine), theirs: wordsOf(subject.theirs) };
  const kept = [
    ...subject.onlyTheirs.map((field) => t(`fields.${field}`)),
    ...(subject.statusChanged
      ? [t('conflict.status', { status: common(`jobStatus.${subject.job.status}`) })]
      : []),
  ];

  return (
    <Stack gap="4">
      {kept.length > 0 && (
        <Notice tone="neutral">
          {t('conflict.kept', { fields: new Intl.ListFormat(format.locale).format(kept) })}
        </Notice>
      )}
      {subject.clashes.map((field) => (
        <RadioCards
          key={field}
          label={t('conflict.both', { field: t(`fields.${field}`) })}
          columns={1}
          options={(['mine', 'theirs'] as const).map((side) => ({
            value: side,
            label: t(`conflict.${side}`),
            description: (
              <Box as="span" display="block" whiteSpace="pre-line">
                {words[side][field] || common('notProvided')}
              </Box>
            ),
          }))}
          value={yielded.includes(field) ? 'theirs' : 'mine'}
          onChange={(side) =>
            setYielded(side === 'theirs' ? [...yielded, field] : yielded.filter((other) => other !== field))
          }
        />
      ))}
      <DialogActions>
        <Button variant="solid" onClick={() => reply(yielded)}>
          {t('conflict.save')}
        </Button>
      </DialogActions>
    </Stack>
  );
}

export function ConflictDialog({ prompt }: ConflictProps): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const user = useUser();
  const { updatedBy, updatedAt, version } = prompt.subject.job;
  const name = useColleagues().data?.find(({ _id }) => _id === updatedBy)?.name ?? t('conflict.someone');
  const who = updatedBy === null ? 'closingDate' : updatedBy === user._id ? 'you' : 'colleague';

  return (
    <Dialog
      open={prompt.isOpen}
      onClose={() => prompt.reply()}
      title={t('conflict.title')}
      description={t(`conflict.by.${who}`, { name, when: format.dateTime(updatedAt) })}
    >
      <Choices key={version} prompt={prompt} />
    </Dialog>
  );
}
