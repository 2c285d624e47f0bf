import { Box, createToaster, Portal, Toast, Toaster } from '@chakra-ui/react';
import { useCommonStrings } from '@muster/web/i18n';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PALETTES } from '../display/badge';
import { TONE_ICONS } from './notice';

const toaster = createToaster({ placement: 'bottom-end', duration: 6000, pauseOnPageIdle: true, max: 4 });

type Kind = 'success' | 'error' | 'info';
interface Action {
  label: string;
  onClick(): void;
}
/** Returns a function that takes the toast away early. */
type Show = (message: string, action?: Action) => () => void;

const TIME_TO_ACT_MS = 12_000;

const show =
  (kind: Kind): Show =>
  (title, action) => {
    // Chakra fills a toast of a known `type` with colour. Ours stay neutral, with a coloured icon.
    const id = toaster.create({
      title,
      type: 'info',
      meta: { kind },
      ...(action && { action, duration: TIME_TO_ACT_MS }),
    });
    return () => toaster.remove(id);
  };

export const toast: Record<Kind, Show> = {
  success: show('success'),
  error: show('error'),
  info: show('info'),
};

export function Toasts(): ReactNode {
  const t = useCommonStrings();
  return (
    <Portal>
      <Toaster toaster={toaster} aria-label={t('notifications')} insetInline={{ mdDown: '4' }}>
        {({ title, meta, action }) => {
          const kind = meta?.['kind'] as Kind;
          const Icon = TONE_ICONS[kind];
          return (
            <Toast.Root
              width={{ md: 'sm' }}
              alignItems="center"
              py="2.5"
              ps="3.5"
              pe="2"
              gap="2.5"
              borderWidth="1px"
              borderRadius="l3"
              boxShadow="md"
            >
              <Box color={`${PALETTES[kind]}.fg`}>
                <Icon />
              </Box>
              <Toast.Title flex="1" minW="0" textStyle="detail">
                {title}
              </Toast.Title>
              {action && (
                <Toast.ActionTrigger
                  h="7"
                  px="2.5"
                  borderColor="border.emphasized"
                  fontSize="13px"
                  cursor="pointer"
                >
                  {action.label}
                </Toast.ActionTrigger>
              )}
              <Toast.CloseTrigger
                aria-label={t('close')}
                position="static"
                p="1.5"
                color="fg.muted"
                cursor="pointer"
              >
                <X />
              </Toast.CloseTrigger>
            </Toast.Root>
          );
        }}
      </Toaster>
    </Portal>
  );
}
