import { useFormat } from '@muster/web/i18n';
import { Box, Button, chakra, Checkbox, Flex, Stack, Text, TextField, useNow } from '@muster/web/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useInterviewsOf } from '../queries';
import { useStrings } from '../strings';
import type { Values } from './values';
import { isSound, WindowsField, withNextDay } from './windows-field';

/** The form's intent when it is sent to offer times. */
export const OFFER = 'offer';

const RULE = { content: '""', flex: 1, borderTopWidth: '1px' };

interface Props {
  applicantId?: string;
  isBusy: boolean;
  values: Pick<Values, 'offerFrom' | 'offerWindows'>;
  onChange(changes: Partial<Values>): void;
  /** The fields for a specific time. */
  children: ReactNode;
}

export function SchedulingOptions({ applicantId, isBusy, values, onChange, children }: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const today = useNow((now) => format.calendarDate(new Date(now)));
  const offer = useInterviewsOf(applicantId).data?.data.offer;
  const windows = values.offerWindows;
  const hasWindows = windows.length > 0;
  return (
    <chakra.fieldset minW="0" textStyle="detail">
      <chakra.legend mb="1.5" fontWeight="medium">
        {t('dialog.options')}
      </chakra.legend>
      <Stack gap="4" p="4" borderWidth="1px" borderRadius="l2">
        {offer?.candidateNote && (
          <Box
            as="blockquote"
            ps="2.5"
            borderStartWidth="2px"
            borderColor="border.emphasized"
            whiteSpace="pre-line"
          >
            {t('dialog.candidateNote', { note: offer.candidateNote })}
            {offer.candidateTimeZone && (
              <Box color="fg.muted">
                {t('concerns.zone', { zone: offer.candidateTimeZone.replaceAll('_', ' ') })}
              </Box>
            )}
          </Box>
        )}
        <Stack gap="2">
          <Checkbox
            label={t('windows.choose')}
            checked={hasWindows}
            onChange={(on) => onChange({ offerWindows: on ? withNextDay([], today) : [] })}
          />
          {hasWindows && (
            <WindowsField
              windows={windows}
              today={today}
              onChange={(offerWindows) => onChange({ offerWindows })}
            />
          )}
          <Flex align="end" wrap="wrap" gap="2">
            {!hasWindows && (
              <Box flex="1 1 9rem" minW="0">
                <TextField
                  type="date"
                  label={t('dialog.from')}
                  min={today}
                  max="2999-12-31"
                  defaultValue={values.offerFrom || today}
                  onChange={({ target }) => onChange({ offerFrom: target.value > today ? target.value : '' })}
                  onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
                />
              </Box>
            )}
            <Button
              type="submit"
              value={OFFER}
              size="md"
              flex="1 0 auto"
              fontSize="13px"
              disabled={!applicantId || !windows.every((window) => isSound(window, today))}
              busy={isBusy}
            >
              <Send />
              {t('dialog.send')}
            </Button>
          </Flex>
          <Text fontSize="xs" color="fg.muted">
            {t(hasWindows ? 'windows.caption' : 'dialog.sendCaption')} {offer && t('dialog.replaces')}
          </Text>
        </Stack>
        <Flex align="center" gap="3" my="-1" fontSize="xs" color="fg.muted" _before={RULE} _after={RULE}>
          {t('dialog.or')}
        </Flex>
        {children}
      </Stack>
    </chakra.fieldset>
  );
}
