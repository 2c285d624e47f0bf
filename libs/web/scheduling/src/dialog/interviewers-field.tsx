import type { InterviewerRow, Signature } from '@muster/contracts';
import { LIMITS, STAFFINGS, type Staffing } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Badge, Box, chakra, Checkbox, Flex, RadioCards, SearchField, Text } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { useTimeWords } from '../time/use-time-words';
import type { Values } from './values';

const SEARCHED_FROM = 9;

interface Props {
  label?: string;
  /** Says who interviews while nobody is chosen. */
  whenEmpty?: string;
  members: InterviewerRow[];
  /** Those on the interview who can no longer be. */
  leaving?: Signature[];
  chosen: string[];
  /** Left out where there is no choice. */
  staffing?: Staffing;
  /** The chosen time, shown as it is for members in other zones. */
  at?: string;
  onChange(changes: Partial<Values>): void;
}

export function InterviewersField({
  label,
  whenEmpty,
  members,
  leaving = [],
  chosen,
  staffing,
  at,
  onChange,
}: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { moment } = useTimeWords();
  const [search, setSearch] = useState('');
  const [firstChosen] = useState(chosen);
  const shown = members
    .filter(
      ({ userId, name }) =>
        chosen.includes(userId) || name.toLowerCase().includes(search.trim().toLowerCase()),
    )
    .toSorted(
      (a, b) =>
        Number(firstChosen.includes(b.userId)) - Number(firstChosen.includes(a.userId)) ||
        a.name.localeCompare(b.name, format.locale),
    );

  return (
    <>
      <chakra.fieldset minW="0" textStyle="detail">
        <chakra.legend mb="1.5" fontWeight="medium">
          {label ?? t('interviewers.label')}
        </chakra.legend>
        {members.length >= SEARCHED_FROM && (
          <SearchField
            mb="1.5"
            label={t('interviewers.search')}
            placeholder={t('interviewers.search')}
            value={search}
            onSearch={setSearch}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        )}
        <Box
          maxH="10.25rem"
          py="1"
          overflowY="auto"
          borderWidth="1px"
          borderColor="border.emphasized"
          borderRadius="l2"
        >
          {shown.map(({ userId, name, timeZone, calendar }) => (
            <Flex key={userId} align="center" wrap="wrap" columnGap="2" px="2.5" _hover={{ bg: 'bg.subtle' }}>
              <Checkbox
                flex="1 1 auto"
                minH="7"
                label={name}
                checked={chosen.includes(userId)}
                disabled={!chosen.includes(userId) && chosen.length >= LIMITS.interviewers}
                onChange={(on) =>
                  onChange({
                    interviewerIds: on ? [...chosen, userId] : chosen.filter((id) => id !== userId),
                  })
                }
              />
              {calendar === 'unreadable' && <Badge tone="warning">{t('interviewers.unreadable')}</Badge>}
              {timeZone !== format.timeZone && (
                <Text fontSize="xs" color="fg.muted">
                  {at && chosen.includes(userId) ? moment(at, timeZone) : format.zone(timeZone)}
                </Text>
              )}
            </Flex>
          ))}
        </Box>
        {chosen.length === 0 && (
          <Text mt="1.5" fontSize="xs" color="fg.muted">
            {whenEmpty ?? t('interviewers.none')}
          </Text>
        )}
        {leaving.length > 0 && (
          <Text mt="1.5" fontSize="xs" color="orange.fg">
            {t('interviewers.leaving', { names: leaving.map(({ name }) => name).join(', ') })}
          </Text>
        )}
      </chakra.fieldset>
      {staffing && chosen.length > 1 && (
        <RadioCards
          hideLabel
          label={t('staffing.label')}
          options={STAFFINGS.map((value) => ({
            value,
            label: t(`staffing.${value}.name`),
            description: t(`staffing.${value}.about`),
          }))}
          value={staffing}
          onChange={(value) => onChange({ staffing: value })}
        />
      )}
    </>
  );
}
