import { Box, Button, chakra, Flex, Stack, Text } from '@muster/web/ui';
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
  /** The fields for a specific time. */
  children: ReactNode;
}

export function SchedulingOptions({ applicantId, isBusy, children }: Props): ReactNode {
  const t = useStrings();
  const hasOffer = useInterviewsOf(applicantId).data?.data.offer?.status === 'open';
  return (
    <chakra.fieldset minW="0" textStyle="detail">
      <chakra.legend mb="1.5" fontWeight="medium">
        {t('dialog.options')}
      </chakra.legend>
      <Stack gap="4" p="4" borderWidth="1px" borderRadius="l2">
        <Box>
          <Button
            type="submit"
            value={OFFER}
            size="md"
            w="full"
            fontSize="13px"
            disabled={!applicantId}
            busy={isBusy}
          >
            <Send />
            {t('dialog.send')}
          </Button>
          <Text mt="1.5" fontSize="xs" color="fg.muted">
            {t('dialog.sendCaption')} {hasOffer && t('dialog.replaces')}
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
