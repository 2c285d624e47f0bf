import { useCommonStrings } from '@muster/web/i18n';
import {
  Box,
  Card,
  Center,
  CopyLink,
  Flex,
  LinkButton,
  List,
  ReachNotice,
  Stack,
  Text,
} from '@muster/web/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRole } from '@muster/web/session';
import { useStrings } from '../strings';
import { useJobFigures } from './queries';

/** The way to a company's first applicant. Only the first open step says what to do. */
export function Checklist(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const isManager = useRole() === 'hiring_manager';
  const jobs = useJobFigures().data?.data;
  if (!jobs) return null;

  const { newest, active, isShared } = jobs;
  const isOpen = active.length > 0;
  const applyLink = (
    <>
      <CopyLink label={common('link.apply')} url={newest?.applyUrl ?? ''} />
      <ReachNotice link />
    </>
  );
  const steps = [
    { name: 'create', isDone: newest !== null, to: '/jobs/create' },
    { name: 'publish', isDone: isOpen, to: `/jobs/${newest?._id}` },
    {
      name: 'share',
      isDone: isOpen && isShared,
      to: `/job-distribution?jobId=${newest?._id}`,
      aid: applyLink,
    },
    { name: 'applicant', isDone: false, to: '/applicants', aid: applyLink },
  ] as const;
  const done = steps.findIndex(({ isDone }) => !isDone);

  return (
    <Card
      flush
      title={t('dashboard.checklist.title')}
      aside={t('dashboard.checklist.progress', { done, all: steps.length })}
    >
      <List as="ol">
        {steps.map((step, index) => (
          <Flex
            as="li"
            key={step.name}
            aria-current={index === done ? 'step' : undefined}
            gap="3"
            px="4"
            py="3"
          >
            <Center
              boxSize="6"
              flexShrink="0"
              borderRadius="full"
              fontSize="xs"
              fontWeight="semibold"
              colorPalette={step.isDone ? 'green' : index === done ? 'accent' : 'gray'}
              bg="colorPalette.subtle"
              color="colorPalette.fg"
            >
              {step.isDone ? <Check role="img" aria-label={t('dashboard.checklist.done')} /> : index + 1}
            </Center>
            <Box flex="1" minW="0" maxW="2xl">
              <Text
                fontSize="sm"
                lineHeight="24px"
                fontWeight="medium"
                color={index === done ? 'fg' : 'fg.muted'}
              >
                {t(`dashboard.next.${step.name}.title`)}
              </Text>
              {index === done && (
                <Stack gap="3">
                  <Text fontSize="sm" color="fg.muted">
                    {t(`dashboard.next.${step.name}.text`, { job: newest?.title ?? '' })}
                  </Text>
                  {step.name === 'create' && isManager && (
                    <Text fontSize="sm" color="fg.muted">
                      {t('dashboard.next.create.orJoin')}
                    </Text>
                  )}
                  {'aid' in step && step.aid}
                  <LinkButton to={step.to} variant={'aid' in step ? 'outline' : 'solid'} alignSelf="start">
                    {t(`dashboard.next.${step.name}.action`)}
                  </LinkButton>
                </Stack>
              )}
            </Box>
          </Flex>
        ))}
      </List>
    </Card>
  );
}
