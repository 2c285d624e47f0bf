import type { InterviewType, Language, Revision } from '@muster/contracts';
import { MINUTE_MS } from '@muster/time';
import { formatSpan, wordingIn } from '../mail/wording';
import type { Values } from './fill';

export const formatValues = (minutes: number, type: InterviewType, language: Language): Values => {
  const t = wordingIn(language);
  return { duration: t('minutes', { count: minutes }), interviewType: t(`interviewType.${type}`) };
};

export function interviewValues(
  { startTime, endTime, type, location, zoomLink, interviewers }: Omit<Revision, 'at' | 'isCancelled'>,
  language: Language,
  timeZone: string,
): Values {
  const [start, end] = [new Date(startTime), new Date(endTime)];
  const clock = new Intl.DateTimeFormat(language, { timeStyle: 'short', timeZone });
  return {
    when: formatSpan(startTime, endTime, language, timeZone),
    date: start.toLocaleDateString(language, { dateStyle: 'full', timeZone }),
    startTime: clock.format(start),
    endTime: clock.format(end),
    timeZone: timeZone.replaceAll('_', ' '),
    ...formatValues((end.getTime() - start.getTime()) / MINUTE_MS, type, language),
    interviewers: interviewers.map(({ name }) => name).join(', '),
    location,
    videoLink: zoomLink ?? '',
  };
}
