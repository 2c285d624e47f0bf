import type { Applicant, CorrectableField } from '@muster/contracts';
import { Badge, BadgeList, BulletList, Card, Flex, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { CorrectNames, type NameList } from '../correcting/correct-texts';
import { useStrings } from '../strings';

interface ReadCardProps {
  applicant: Applicant;
  title: string;
  fields: readonly CorrectableField[];
  actions: ReactNode;
  flush?: boolean;
  children: ReactNode;
}

/** A part of what was read from the resume, which says so once a recruiter has corrected it. */
export function ReadCard({ applicant, fields, actions, ...card }: ReadCardProps): ReactNode {
  const t = useStrings();
  const aside = (
    <Flex align="center" gap="1" my="-2" me="-2" wrap="wrap">
      {fields.some((field) => applicant.resume.corrected.includes(field)) && (
        <Badge tone="info">{t('correct.corrected')}</Badge>
      )}
      {actions}
    </Flex>
  );
  return <Card aside={aside} {...card} />;
}

export function NamesCard({ applicant, list }: { applicant: Applicant; list: NameList }): ReactNode {
  const t = useStrings();
  const items: { name: string; level?: string }[] = applicant.resume.parsedData?.[list] ?? [];
  const names = items.map(({ name, level }) => (level ? t('read.withLevel', { name, level }) : name));
  const Names = list === 'skills' || list === 'languages' ? BadgeList : BulletList;
  return (
    <ReadCard
      applicant={applicant}
      title={t(`read.${list}`)}
      fields={[list]}
      actions={<CorrectNames applicant={applicant} list={list} />}
    >
      {names.length > 0 ? (
        <Names items={names} />
      ) : (
        <Text color="fg.muted">{t(list === 'skills' ? 'read.noSkills' : 'read.none')}</Text>
      )}
    </ReadCard>
  );
}
