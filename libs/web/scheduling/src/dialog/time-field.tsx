import { useFormat } from '@muster/web/i18n';
import { Box, Flex, RadioCards, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { instantOf, instantsAt, isWallTime, type TimeEntry } from '../time/wall-time';

const PASSES = ['first', 'second'] as const;

interface Props {
  entry: TimeEntry;
  onChange(entry: TimeEntry): void;
  /** Stands beside the field. */
  children: ReactNode;
}

/** A time on the clocks of the user's preferred zone, which need not be the browser's. */
export function TimeField({ entry, onChange, children }: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { time, isRepeat } = entry;
  const zone = format.zone(format.timeZone);
  const instants = instantsAt(time, format.timeZone);
  const instant = instantOf(entry, format.timeZone);
  const names = new Set([zone, instant ? format.zoneName(instant) : zone]);
  const isSkipped = isWallTime(time) && instants.length === 0;

  return (
    <>
      <Flex gap="2" wrap="wrap" align="start">
        <Box flex="100 1 13rem" minW="0">
          <TextField
            type="datetime-local"
            step={300}
            max="2999-12-31T23:55"
            label={t('time.label')}
            hint={t('time.zone', { zone: [...names].join(', ') })}
            error={isSkipped ? { message: t('time.skipped', { zone }) } : undefined}
            value={time}
            onChange={({ target }) => onChange({ time: target.value, isRepeat: false })}
          />
        </Box>
        <Flex flex="1 0 auto" direction="column" mt={{ lg: '26px' }} _empty={{ display: 'none' }}>
          {children}
        </Flex>
      </Flex>
      {instants.length > 1 && (
        <RadioCards
          label={t('time.repeated')}
          options={PASSES.map((value, index) => ({
            value,
            label: t(`time.passes.${value}`, { zone: format.zoneName(instants[index] ?? '') }),
          }))}
          value={isRepeat ? 'second' : 'first'}
          onChange={(pass) => onChange({ time, isRepeat: pass === 'second' })}
        />
      )}
    </>
  );
}
