import { useCommonStrings } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { Box, Flex, IconButton, Kbd, Text } from '@muster/web/ui';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IS_APPLE } from '../frame/platform';
import { useStrings as useShellStrings } from '../strings';
import { useStrings } from './strings';

/** The font has no arrows to speak of. */
const ARROWS: Record<string, LucideIcon> = { '↓': ArrowDown, '↑': ArrowUp, '←': ArrowLeft, '→': ArrowRight };

function Key({ name }: { name: string }): ReactNode {
  const Arrow = ARROWS[name];
  return <Kbd _icon={{ boxSize: '3!' }}>{Arrow ? <Arrow role="img" aria-label={name} /> : name}</Kbd>;
}

export function Shortcuts({ onClose }: { onClose(): void }): ReactNode {
  const t = useStrings();
  const shell = useShellStrings();
  const common = useCommonStrings();
  const canHire = useCanHire();
  const [space, enter, escape, shift] = [t('keys.space'), t('keys.enter'), t('keys.escape'), t('keys.shift')];

  const everywhere = { palette: [shell(IS_APPLE ? 'search.appleKeys' : 'search.keys')], help: ['?'] };
  const reading = { find: ['/'], nextRow: ['↓', 'J'], previousRow: ['↑', 'K'], open: [enter] };
  const choosing = { select: ['X', space], extend: [`${shift} ↓`, `${shift} ↑`], deselect: [escape] };
  const review = {
    advance: ['A'],
    reject: ['R'],
    skip: ['S', '→'],
    back: ['←'],
    note: ['N'],
    undo: ['U'],
    openApplicant: ['O'],
  };
  const board = { pickUp: [space], carry: ['←', '→'], cancel: [escape] };
  type Action = keyof (typeof everywhere & typeof reading & typeof choosing & typeof review & typeof board);
  const groups = canHire
    ? { everywhere, list: { ...reading, ...choosing }, review, board }
    : { everywhere, list: reading };

  return (
    <Box columnCount={{ base: 1, md: 2 }} columnGap="10" mb="-4">
      {Object.entries(groups).map(([group, actions]: [string, Record<string, string[]>]) => (
        <Box key={group} pb="4" breakInside="avoid" textStyle="detail">
          <Text as="h3" mb="1" fontSize="xs" fontWeight="medium" color="fg.muted">
            {t(`shortcuts.groups.${group as keyof typeof groups}`)}
          </Text>
          <dl>
            {Object.entries(actions).map(([action, keys]) => (
              <Flex key={action} align="center" justify="space-between" gap="3" minH="7">
                <dt>{t(`shortcuts.actions.${action as Action}`)}</dt>
                <Flex as="dd" gap="1">
                  {keys.map((key) => (
                    <Key key={key} name={key} />
                  ))}
                </Flex>
              </Flex>
            ))}
          </dl>
        </Box>
      ))}
      <IconButton
        autoFocus
        label={common('close')}
        position="absolute"
        top="3"
        insetEnd="3"
        onClick={onClose}
      >
        <X />
      </IconButton>
    </Box>
  );
}
