import { useFormat } from '@muster/web/i18n';
import { Box, Button, chakra, Flex, Stack, Text, TextField, useNow } from '@muster/web/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useInterviewsOf } from '../queries';
import { useStrings } from '../strings';

/** The form's intent when it is sent to offer times. */
export const OFFER = 'offer';

const RULE = { content: '""', flex: 1, borderTopWidth: '1px' };

interface Props {
  applicantId?: string;
  isBusy: boolean;
  /** The first date to offer. Empty is today. */
  from: string;
  onFromChange(date: string): void;
  /** The fields for a specific time. */
  children: ReactNode;
}

export function SchedulingOptions({ applicantId, isBusy, from, onFromChange, children }: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const today = useNow((now) => format.calendarDate(new Date(now)));
  const offer = useInterviewsOf(applicantId).data?.data.offer;
  return (
    <chakra.fieldset minW="0" textStyle="detail">
      <chakra.legend mb="1.5" fontWeight="medium">
        {t('dialog.options')}
      </chakra.legend>
      <Stack gap="4" p="4" borderWidth="1px" borderRadius="l2">
        {offer?.candidateNote && (
          <Box as="blockquote" ps="2.5" borderStartWidth="2px" borderColor="border.emphasized" whiteSpace="pre-line">
            {t('dialog.candidateNote', { note: offer.candidateNote })}
          </Box>
        )}
        <Box>
          <Flex align="end" wrap="wrap" gap="2">
            <Box flex="1 1 9rem" minW="0">
              <TextField
                type="date"
                label={t('dialog.from')}
                min={today}
                max="2999-12-31"
                defaultValue={from || today}
                onChange={({ target }) => onFromChange(target.value > today ? target.value : '')}
                onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
              />
            </Box>
            <Button type="submit" value={OFFER} size="md" flex="1 0 auto" fontSize="13px" disabled={!applicantId} busy={isBusy}>
              <Send />
              {t('dialog.send')}
            </Button>
          </Flex>
          <Text mt="1.5" fontSize="xs" color="fg.muted">
            {t('dialog.sendCaption')} {offer && t('dialog.replaces')}
          </Text>
        </Box>
        <Flex align="center" gap="3" my="-1" fontSize="xs" color="fg.muted" _before={RULE} _after={RULE}>
          {t('dialog.or')}
        </Flex>
        {children}
      </Stack>
    </chakra.fieldset>
  );
}
