import { LIMITS } from '@muster/contracts/plain';
import { Box, chakra, Flex, Spinner, Text, useErrorMessage, useNavigate } from '@muster/web/ui';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Item } from './item';
import { useStrings } from './strings';
import { isNamedBy } from './text';
import { useCommands } from './use-commands';
import { useFindings } from './use-findings';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function Palette({ onClose, onShortcuts }: { onClose(): void; onShortcuts(): void }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const navigate = useNavigate();
  const listId = useId();
  const [text, setText] = useState('');
  const [chosenId, setChosenId] = useState<string>();
  const [isEnterWaiting, setEnterWaiting] = useState(false);
  const typed = text.trim();
  const { byName, jobs, byContent, isSettled, error } = useFindings(typed);
  const commands = useCommands(onShortcuts).filter(({ label }) => isNamedBy(label, typed));
  const everything: Item[] = typed
    ? [
        {
          id: 'all',
          icon: <Search />,
          label: t('searchAll', { text: typed }),
          target: `/applicants?${new URLSearchParams({ search: typed })}`,
        },
      ]
    : [];

  const groups = (
    [
      ['applicants', byName],
      ['jobs', jobs],
      ['commands', commands],
      ['content', [...byContent, ...everything]],
    ] as const
  ).filter(([, items]) => items.length > 0);
  const items = groups.flatMap(([, members]) => members);
  const active = items.find(({ id }) => id === chosenId) ?? items[0];
  const elementId = (item: Item): string => `${listId}-${item.id}`;

  function run({ target }: Item): void {
    onClose();
    if (typeof target === 'string') void navigate(target);
    else target();
  }

  // Enter may come before the answers, and must not open what an earlier text found.
  const runActive = useEffectEvent(() => active && run(active));
  useEffect(() => {
    if (isEnterWaiting && isSettled) runActive();
  }, [isEnterWaiting, isSettled]);

  function handleKey(event: KeyboardEvent): void {
    if (!active || event.nativeEvent.isComposing) return;
    const step = STEPS[event.key];
    if (step) {
      const next = items.at((items.indexOf(active) + step) % items.length) ?? active;
      setChosenId(next.id);
      document.getElementById(elementId(next))?.scrollIntoView({ block: 'nearest' });
    } else if (event.key !== 'Enter') return;
    else if (isSettled || active.id === chosenId) run(active);
    else setEnterWaiting(true);
    event.preventDefault();
  }

  return (
    <>
      <Flex align="center" gap="2.5" px="4" borderBottomWidth="1px" color="fg.muted">
        <Search />
        <chakra.input
          autoFocus
          role="combobox"
          aria-label={t('title')}
          aria-expanded
          aria-autocomplete="list"
          aria-controls={listId}
          aria-activedescendant={active && elementId(active)}
          placeholder={t('placeholder')}
          autoComplete="off"
          spellCheck={false}
          maxLength={LIMITS.searchCharacters}
          flex="1"
          minW="0"
          h="12"
          bg="transparent"
          color="fg"
          fontSize="md"
          outline="none!"
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setChosenId(undefined);
            setEnterWaiting(false);
          }}
          onKeyDown={handleKey}
        />
        {!isSettled && <Spinner size="sm" borderWidth="1.5px" />}
      </Flex>
      {error && (
        <Text role="alert" px="4" pt="3" textStyle="detail" color="fg.error">
          {messageOf(error, t('failed'))}
        </Text>
      )}
      <Box
        id={listId}
        role="listbox"
        aria-label={t('results')}
        aria-busy={!isSettled}
        maxH="min(28rem, 60dvh)"
        p="1.5"
        overflowY="auto"
        scrollPaddingBlock="9"
      >
        {groups.map(([group, members]) => (
          <div key={group} role="group" aria-label={t(`groups.${group}`)}>
            <Text aria-hidden px="2.5" pt="2" pb="1" fontSize="xs" fontWeight="medium" color="fg.muted">
              {t(`groups.${group}`)}
            </Text>
            {members.map((item) => (
              <Flex
                key={item.id}
                id={elementId(item)}
                role="option"
                aria-selected={item === active}
                align="center"
                gap="2.5"
                h="9"
                px="2.5"
                borderRadius="l1"
                cursor="pointer"
                _selected={{ bg: 'bg.muted' }}
                css={{ '& > svg': { color: 'fg.muted' } }}
                onPointerMove={() => setChosenId(item.id)}
                onClick={() => run(item)}
              >
                {item.icon}
                <Text truncate>{item.label}</Text>
                <Text truncate flex="1" textStyle="detail" color="fg.muted">
                  {item.detail}
                </Text>
                <Box hideBelow="sm" flexShrink="0">
                  {item.aside}
                </Box>
              </Flex>
            ))}
          </div>
        ))}
      </Box>
    </>
  );
}
