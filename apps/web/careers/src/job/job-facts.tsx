import {
  Banknote,
  Building2,
  CalendarClock,
  ChartNoAxesColumnIncreasing,
  Clock,
  GraduationCap,
  MapPin,
  UserPlus,
  Users,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Formatted } from '../shared/formatted';
import { useLocale, usePage } from '../shared/page-context';
import { describePay, describePlace, type ShownJob } from './job-text';

export function JobFacts({ job }: { job: ShownJob }): ReactElement {
  const { t } = usePage();
  const locale = useLocale();
  const { department, location, type, experience, education, openings, closingDate } = job;
  const day = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
  const facts = [
    { icon: Users, label: t('job.department'), value: department },
    { icon: MapPin, label: t('job.location'), value: describePlace(job) },
    { icon: Building2, label: t('job.workType'), value: location && t(`job.workTypes.${location.type}`) },
    { icon: Clock, label: t('job.type'), value: t(`job.types.${type}`) },
    { icon: Banknote, label: t('job.salary'), value: describePay(job, locale, t) },
    {
      icon: ChartNoAxesColumnIncreasing,
      label: t('job.experience'),
      value: experience && t(`job.experienceLevels.${experience}`),
    },
    {
      icon: GraduationCap,
      label: t('job.education'),
      value: education && t(`job.educationLevels.${education}`),
    },
    {
      icon: UserPlus,
      label: t('job.openings'),
      value: openings > 1 && t('job.openingCount', { count: openings }),
    },
    {
      icon: CalendarClock,
      label: t('job.closingDate'),
      value: closingDate && t('job.applyBy', { date: day.format(new Date(closingDate)) }),
    },
  ];

  return (
    <section className="facts" aria-label={t('job.facts')}>
      <dl>
        {facts.map(
          ({ icon: Icon, label, value }) =>
            value && (
              <div key={label}>
                <dt>
                  <Icon aria-hidden />
                  <span>{label}</span>
                </dt>
                <dd>
                  <Formatted>{value}</Formatted>
                </dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}
