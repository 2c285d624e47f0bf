import { useFormat } from '@muster/web/i18n';
import { useUser } from '@muster/web/session';
import { BadgeList, Facts } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { EmailStatus } from './email-status';
import { LINKS } from './links';

const SHORT = [
  'firstName',
  'lastName',
  'email',
  'phone',
  'location',
  'title',
  'department',
  'yearsOfExperience',
  ...LINKS,
] as const;
const LONG = ['bio', 'skills'] as const;

export function ProfileFacts(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const user = useUser();
  const { yearsOfExperience: years, skills } = user;

  const shown = {
    ...user,
    email: <EmailStatus />,
    yearsOfExperience: years !== null && format.number(years),
    skills: skills.length > 0 && <BadgeList items={skills} />,
  };
  const fact = (field: (typeof SHORT | typeof LONG)[number]): { label: string; value: ReactNode } => ({
    label: t(`profile.fields.${field}`),
    value: shown[field],
  });

  return (
    <>
      <Facts gap="4" templateColumns={{ sm: 'repeat(2, minmax(0, 1fr))' }} facts={SHORT.map(fact)} />
      <Facts mt="4" gap="4" facts={LONG.map(fact)} />
    </>
  );
}
