import { useFormat } from '@muster/web/i18n';
import { useUser } from '@muster/web/session';
import { Badge, BadgeList, Box, Facts, Flex } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function ProfileFacts(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const user = useUser();
  const { yearsOfExperience: years, skills } = user;

  const shown = {
    ...user,
    email: (
      <Flex align="center" wrap="wrap" columnGap="2">
        <Box minW="0">{user.email}</Box>
        <Badge tone={user.emailVerified ? 'success' : 'warning'}>
          {t(user.emailVerified ? 'verify.confirmed' : 'verify.unconfirmed')}
        </Badge>
      </Flex>
    ),
    yearsOfExperience: years !== null && format.number(years),
    skills: skills.length > 0 && <BadgeList items={skills} />,
  };
  const short = [
    'firstName',
    'lastName',
    'email',
    'phone',
    'location',
    'title',
    'department',
    'yearsOfExperience',
    'linkedin',
    'github',
  ] as const;
  const long = ['bio', 'skills'] as const;
  const fact = (field: (typeof short | typeof long)[number]): { label: string; value: ReactNode } => ({
    label: t(`profile.fields.${field}`),
    value: shown[field],
  });

  return (
    <>
      <Facts gap="4" templateColumns={{ sm: 'repeat(2, minmax(0, 1fr))' }} facts={short.map(fact)} />
      <Facts mt="4" gap="4" facts={long.map(fact)} />
    </>
  );
}
