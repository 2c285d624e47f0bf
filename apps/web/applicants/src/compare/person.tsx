import type { Applicant } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { ApplicantStatusBadge, Box, Flex, IconButton, Text, TextLink } from '@muster/web/ui';
import { ArrowRightLeft, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { MoveMenu } from '../board/move-menu';
import type { MoveTo } from '../board/use-own-moves';
import { useStrings } from './strings';

export function Person({
  applicant,
  moveTo,
  onDrop,
}: {
  applicant: Applicant;
  moveTo: MoveTo;
  onDrop(): void;
}): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const canHire = useCanHire();
  const name = common('fullName', applicant.personalInfo).trim();
  return (
    <>
      <Flex align="start" gap="1">
        <Box flex="1" minW="0">
          <TextLink
            to={`/applicants/${applicant._id}`}
            color="fg"
            fontSize="sm"
            fontWeight="semibold"
            lineHeight="24px"
            lineClamp="2"
          >
            {name}
          </TextLink>
          <Text color="fg.muted" truncate title={applicant.position.title}>
            {applicant.position.title}
          </Text>
        </Box>
        <IconButton label={t('drop', { name })} mt="-1" me="-2" onClick={onDrop}>
          <X />
        </IconButton>
      </Flex>
      <Flex align="center" gap="1" mt="1">
        <ApplicantStatusBadge status={applicant.status} />
        {canHire && (
          <MoveMenu
            row={applicant}
            pipeline={applicant.pipeline}
            moveTo={moveTo}
            trigger={
              <IconButton label={t('move', { name })} h="7" minW="7">
                <ArrowRightLeft />
              </IconButton>
            }
          />
        )}
      </Flex>
    </>
  );
}
