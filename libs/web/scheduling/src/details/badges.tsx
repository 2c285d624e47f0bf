import type { Interview, InterviewType } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { Badge } from '@muster/web/ui';
import { MapPin, Phone, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const ICONS = { video: Video, phone: Phone, inPerson: MapPin };
const TONES = { held: 'success', missed: 'warning', cancelled: 'error' } as const;

export function InterviewTypeIcon({ type }: { type: InterviewType }): ReactNode {
  const Icon = ICONS[type];
  return <Icon />;
}

/** Its type, and its status unless that is simply "scheduled". */
export function InterviewBadges({ interview: { type, status, video } }: { interview: Interview }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  return (
    <>
      {status !== 'scheduled' && <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>}
      {status === 'scheduled' && video.state === 'failed' && (
        <Badge tone="warning">{t('video.failed')}</Badge>
      )}
      <Badge>
        <InterviewTypeIcon type={type} />
        {common(`interviewType.${type}`)}
      </Badge>
    </>
  );
}
