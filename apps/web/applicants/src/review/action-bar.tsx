import type { Applicant } from '@muster/contracts';
import { Box, Button, chakra, Flex, Kbd, useStageName } from '@muster/web/ui';
import { ArrowLeft, ArrowRight, Check, MessageSquarePlus, Undo2, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { nextStage } from './next-stage';
import { ReasonPicker, type Reason } from './reason-picker';
import type { Command, ReviewState } from './reviewer';
import { useStrings } from './strings';

interface ActionProps extends ComponentProps<typeof Button> {
  icon: ReactNode;
  label: string;
  shortcut: string;
  /** Its label is left out where there is little room. */
  minor?: boolean;
}

const KEY_FACES: Partial<Record<string, string>> = { ArrowLeft: '←' };

function Action({ icon, label, shortcut, minor, ...button }: ActionProps): ReactNode {
  const onSolid = button.variant === 'solid' && {
    bg: 'transparent',
    color: 'inherit',
    borderColor: 'accent.contrast/50',
  };
  return (
    <Button
      aria-keyshortcuts={shortcut}
      title={label}
      ps="2.5"
      pe={{ base: '2.5', md: '1.5' }}
      h={{ base: '10', md: '8' }}
      {...button}
    >
      {icon}
      <chakra.span truncate srOnly={minor && { base: true, xl: false }}>
        {label}
      </chakra.span>
      <Kbd aria-hidden hideBelow="md" {...onSolid}>
        {KEY_FACES[shortcut] ?? shortcut}
      </Kbd>
    </Button>
  );
}

interface Props {
  /** Absent while they load, or cannot be loaded. */
  applicant?: Applicant;
  state: ReviewState;
  reasons: Reason[];
  send(command: Command): void;
}

export function ActionBar({
  applicant,
  state: { run, mode, lastReason, notify },
  reasons,
  send,
}: Props): ReactNode {
  const t = useStrings();
  const stageName = useStageName();
  const next =
    applicant && nextStage(applicant.pipeline, applicant.status.current, applicant.status.stage.id);
  const isRejected = applicant?.status.current === 'rejected' && !applicant.status.awaitingConfirmation;
  // Not `disabled`, which would drop the focus of someone who is working with these buttons.
  const action = (type: Exclude<Command['type'], 'mail'>, isPossible = true): Partial<ActionProps> => ({
    'aria-disabled': !isPossible || undefined,
    onClick: () => send({ type }),
  });

  return (
    <Flex
      role="group"
      aria-label={t('actions')}
      position="sticky"
      top="12"
      zIndex="docked"
      wrap="wrap"
      gap="2"
      py="2"
      my="-2"
      bg="bg"
    >
      <Flex gap="2" flex={{ base: '1 1 100%', md: '1' }} css={{ '& > *': { flexGrow: { base: 1, md: 0 } } }}>
        <Action
          minor
          icon={<ArrowLeft />}
          label={t('back')}
          shortcut="ArrowLeft"
          {...action('back', run.place > 0)}
        />
        <Action minor icon={<ArrowRight />} label={t('skip')} shortcut="S" {...action('skip')} />
        <Action minor icon={<MessageSquarePlus />} label={t('note')} shortcut="N" {...action('note')} />
        <Action
          minor
          icon={<Undo2 />}
          label={t('undo')}
          shortcut="U"
          {...action(
            'undo',
            run.decisions.some(({ final }) => !final),
          )}
        />
      </Flex>
      <Flex position="relative" gap="2" flex={{ base: '1 1 100%', md: 'none' }} minW="0">
        <Action
          icon={<X />}
          label={t('reject')}
          shortcut="R"
          aria-expanded={mode === 'rejecting'}
          {...action(mode === 'rejecting' ? 'cancel' : 'reject', !isRejected)}
        />
        {mode === 'rejecting' && (
          <Box position="absolute" top="calc(100% + 6px)" insetEnd="0" w={{ base: 'full', md: '22rem' }}>
            <ReasonPicker
              reasons={reasons}
              lastReason={lastReason}
              applicantId={applicant?._id}
              notify={notify}
              send={send}
            />
          </Box>
        )}
        <Action
          variant="solid"
          flex={{ base: '1', md: 'none' }}
          minW={{ base: '0', md: '13.5rem' }}
          maxW={{ md: 'xs' }}
          icon={<Check />}
          label={next ? t('advanceTo', { stage: stageName(next) }) : t('advance')}
          shortcut="A"
          {...action('advance', !applicant || next !== undefined)}
        />
      </Flex>
    </Flex>
  );
}
