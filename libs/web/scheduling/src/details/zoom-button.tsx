import type { Interview } from '@muster/contracts';
import { api, apiQuery, useQuery } from '@muster/web/api';
import { useCanHire, useCompany } from '@muster/web/session';
import { Button, Flex, Text, useNow } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useAction } from '../use-action';

function useIsZoomOn(enabled: boolean): boolean {
  const params = { companyId: useCompany()._id };
  const zoom = useQuery({ ...apiQuery('GET /interviews/zoom'), enabled });
  const rules = useQuery({ ...apiQuery('GET /interviews/availability/:companyId', { params }), enabled });
  return (
    enabled && Boolean(zoom.data?.data.isConnected && rules.data?.data.availability.zoomSettings.enabled)
  );
}

/** Asks Zoom for a meeting, where the interview has none or the last try failed. */
export function ZoomButton({ interview }: { interview: Interview }): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
  const { _id: interviewId, type, status, video, zoomLink, endTime } = interview;
  const isAhead = useNow((now) => now < Date.parse(endTime));
  const hasFailed = video.state === 'failed';
  const lacksMeeting = type === 'video' && status === 'scheduled' && (hasFailed || video.source !== 'zoom');
  const isOffered = useIsZoomOn(canHire && isAhead && lacksMeeting);
  const ask = useAction(
    () => api('PUT /interviews/:interviewId', { params: { interviewId }, body: { useZoom: true } }),
    'interview.booked',
    t('video.askFailed'),
  );
  if (!isOffered) return null;
  return (
    <Flex align="center" wrap="wrap" columnGap="3" rowGap="1" mt="2">
      <Button busy={ask.isBusy} onClick={() => ask.run()}>
        {t(hasFailed ? 'video.retry' : 'video.create')}
      </Button>
      {zoomLink && !hasFailed && (
        <Text fontSize="xs" color="fg.muted">
          {t('video.replaces')}
        </Text>
      )}
    </Flex>
  );
}
