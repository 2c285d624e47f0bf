import { Flex, Input } from '@chakra-ui/react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { RemovableBadge } from '../display/badge';
import { CONTROL, Labelled, type Labelling } from './fields';

interface TagsFieldProps extends Labelling {
  value: string[];
  onChange(tags: string[]): void;
  maxLength: number;
  removeLabel(tag: string): string;
}

/** Enter adds what was typed. So does leaving the field, or the last tag would be lost on submitting. */
export function TagsField({
  value: tags,
  onChange,
  maxLength,
  removeLabel,
  ...labelling
}: TagsFieldProps): ReactNode {
  const [text, setText] = useState('');

  function add(): void {
    const tag = text.trim();
    if (tag && !tags.some((known) => known.toLowerCase() === tag.toLowerCase())) onChange([...tags, tag]);
    setText('');
  }

  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    add();
  }

  return (
    <Labelled {...labelling}>
      <Input
        size="sm"
        {...CONTROL}
        value={text}
        maxLength={maxLength}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={addOnEnter}
        onBlur={add}
      />
      {/* The row keeps its height while empty, so that a first tag does not move a button from under a click. */}
      <Flex as="ul" order="1" gap="1.5" wrap="wrap" minH="6">
        {tags.map((tag) => (
          <Flex as="li" key={tag} maxW="full">
            <RemovableBadge
              removeLabel={removeLabel(tag)}
              onRemove={() => onChange(tags.filter((other) => other !== tag))}
            >
              {tag}
            </RemovableBadge>
          </Flex>
        ))}
      </Flex>
    </Labelled>
  );
}
