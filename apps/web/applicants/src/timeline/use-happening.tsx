import type { ActivityKind, TimelineEntry } from '@muster/contracts';
import { OFFER_OUTCOMES, type MoveCause } from '@muster/contracts/plain';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { ApplicantStatusIcon, oneOf, useRejectionReasonName, useStageName } from '@muster/web/ui';
import {
  Banknote,
  BriefcaseBusiness,
  CalendarCheck,
  CalendarClock,
  CalendarX,
  ClipboardCheck,
  FileText,
  Gauge,
  Hand,
  Merge,
  Paperclip,
  Pencil,
  ShieldCheck,
  ShieldOff,
  Split,
  Tag,
  Trash2,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export type HappeningEntry = Exclude<TimelineEntry, { type: 'note' }>;

/** An entry in the reader's words. Empty details are left out. */
interface Happening {
  icon: ReactNode;
  title: string;
  details: (string | undefined)[];
  author: string;
  undoneBy?: string;
}

const ICONS: Record<ActivityKind, LucideIcon> = {
  tagged: Tag,
  untagged: Tag,
  'details-edited': Pencil,
  'resume-replaced': FileText,
  resubmitted: FileText,
  deleted: Trash2,
  restored: Undo2,
  'document-added': Paperclip,
  'document-removed': Paperclip,
  'scorecard-submitted': ClipboardCheck,
  'offer-recorded': Banknote,
  'slots-offered': CalendarClock,
  'other-times-requested': CalendarClock,
  'interview-booked': CalendarCheck,
  'interview-moved': CalendarClock,
  'interview-cancelled': CalendarX,
  'interview-held': CalendarCheck,
  'interview-missed': CalendarX,
  'asked-for-review': Hand,
  'consent-given': ShieldCheck,
  'consent-withdrawn': ShieldOff,
  merged: Merge,
  unmerged: Split,
  'added-to-job': BriefcaseBusiness,
};

/** What has no author and is not listed here was done by Muster. */
const BY_CANDIDATE: (ActivityKind | MoveCause | undefined)[] = [
  'applied',
  'applied-again',
  'withdrew',
  'resubmitted',
  'other-times-requested',
  'interview-booked',
  'interview-moved',
  'interview-cancelled',
  'asked-for-review',
  'consent-given',
  'consent-withdrawn',
];

export function useHappening(entry: HappeningEntry): Happening {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const stageName = useStageName();
  const reasonName = useRejectionReasonName();
  const authorOf = (what?: ActivityKind | MoveCause): string =>
    entry.by?.name ?? (BY_CANDIDATE.includes(what) ? t('timeline.candidate') : common('product'));

  if (entry.type === 'score')
    return {
      icon: <Gauge />,
      title: t('status.causes.scored', { score: entry.score }),
      details: entry.trigger === 'application' ? [] : [t(`history.triggers.${entry.trigger}`)],
      author: authorOf(),
    };

  if (entry.type === 'move') {
    const { status, stage, cause, reason, rejectionReason, undone } = entry.move;
    const why = cause ? t(`status.causes.${cause.code}`, { replace: cause }) : reason;
    const isArrival = cause && status === 'new';
    return {
      icon: <ApplicantStatusIcon status={status} />,
      title: isArrival ? why : t('status.moved', { status: stageName(stage) }),
      // A booking has an entry of its own.
      details:
        isArrival || cause?.code === 'booked' ? [] : [rejectionReason && reasonName(rejectionReason), why],
      author: authorOf(cause?.code),
      undoneBy: undone?.by.name,
    };
  }

  const { kind, subject } = entry;
  const Icon = ICONS[kind];
  const outcome = kind === 'offer-recorded' && oneOf(OFFER_OUTCOMES, subject);
  const isTag = kind === 'tagged' || kind === 'untagged';
  const detail = outcome
    ? t(`offer.outcomes.${outcome}`)
    : kind.startsWith('interview-')
      ? `${format.dateTime(subject)} ${format.zoneName(subject)}`
      : kind === 'scorecard-submitted'
        ? // A standard stage's id is its name in lower case.
          stageName({ id: subject.toLowerCase(), name: subject })
        : subject;
  return {
    icon: <Icon />,
    title: t(`timeline.kinds.${kind}`, { subject }),
    details: isTag ? [] : [detail],
    author: authorOf(kind),
  };
}
