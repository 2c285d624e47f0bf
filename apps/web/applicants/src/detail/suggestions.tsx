import { Box } from '@muster/web/ui';
import { useId, useState, type AriaAttributes, type KeyboardEvent, type ReactNode } from 'react';

interface Options<Item> {
  label: string;
  items: Item[];
  textOf(item: Item): string;
  onPick(item: Item): void;
  /** Otherwise Enter keeps its own meaning until an arrow key has chosen one. */
  prefersFirst?: boolean;
}

interface Suggestions {
  /** For the field, which keeps the focus throughout. */
  aria: AriaAttributes;
  /** Whether the key was for the suggestions. */
  takeKey(event: KeyboardEvent): boolean;
  list: ReactNode;
}

export function useSuggestions<Item>({
  label,
  items,
  textOf,
  onPick,
  prefersFirst,
}: Options<Item>): Suggestions {
  const id = useId();
  const shown = items.map(textOf).join('\n');
  const [choice, setChoice] = useState<{ shown: string; index: number }>();
  const index = choice?.shown === shown ? choice.index : prefersFirst ? 0 : -1;
  const active = items[index];

  function pick(item: Item): void {
    setChoice(undefined);
    onPick(item);
  }

  function takeKey(event: KeyboardEvent): boolean {
    const { key, nativeEvent, shiftKey } = event;
    if (items.length === 0 || nativeEvent.isComposing) return false;
    if (key === 'ArrowDown') setChoice({ shown, index: (index + 1) % items.length });
    else if (key === 'ArrowUp') setChoice({ shown, index: (index > 0 ? index : items.length) - 1 });
    else if (active !== undefined && (key === 'Enter' || (key === 'Tab' && !shiftKey))) pick(active);
    else return false;
    event.preventDefault();
    return true;
  }

  const list = items.length > 0 && (
    <Box id={id} role="listbox" aria-label={label} textStyle="detail">
      {items.map((item, place) => (
        <Box
          key={place}
          id={`${id}-${place}`}
          role="option"
          aria-selected={place === index}
          px="2"
          py="1.5"
          borderRadius="l1"
          cursor="pointer"
          truncate
          _hover={{ bg: 'bg.muted' }}
          _selected={{ bg: 'accent.subtle', color: 'accent.fg' }}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => pick(item)}
        >
          {textOf(item)}
        </Box>
      ))}
    </Box>
  );
  const aria: AriaAttributes = {
    'aria-autocomplete': 'list',
    'aria-controls': list ? id : undefined,
    'aria-activedescendant': active === undefined ? undefined : `${id}-${index}`,
  };
  return { aria, takeKey, list };
}
