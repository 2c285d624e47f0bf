import { chakra, IconButton } from '@muster/web/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';

interface MoveButtonsProps<Item> {
  name: string;
  items: Item[];
  index: number;
  onChange(items: Item[]): void;
}

/** At an end of the list a button is only marked as disabled, so that it keeps the focus. */
export function MoveButtons<Item>({ name, items, index, onChange }: MoveButtonsProps<Item>): ReactNode {
  const t = useStrings();
  const [announcement, setAnnouncement] = useState('');

  const button = (to: number, label: string, icon: ReactNode): ReactNode => {
    const isPossible = to >= 0 && to < items.length;
    const move = (): void => {
      onChange(items.toSpliced(index, 1).toSpliced(to, 0, ...items.slice(index, index + 1)));
      setAnnouncement(t('move.done', { position: to + 1, total: items.length }));
    };
    return (
      <IconButton label={label} aria-disabled={!isPossible} onClick={isPossible ? move : undefined}>
        {icon}
      </IconButton>
    );
  };

  if (items.length < 2) return null;
  return (
    <>
      {button(index - 1, t('move.up', { name }), <ArrowUp />)}
      {button(index + 1, t('move.down', { name }), <ArrowDown />)}
      <chakra.span srOnly aria-live="polite">
        {announcement}
      </chakra.span>
    </>
  );
}
