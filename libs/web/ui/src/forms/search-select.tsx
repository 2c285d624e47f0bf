import { Box, Combobox, createListCollection, Text } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { CONTROL, FIELD_TEXT, Labelled, type Labelling, type Option } from './fields';

export interface SearchSelectProps extends Labelling {
  placeholder: string;
  /** What the last search found. */
  options: (Option & { detail?: string })[];
  /** Stands under the options: that there are none, or more. */
  note?: string;
  chosen?: Option;
  onChoose(value: string): void;
  onSearch(text: string): void;
}

/** One choice of more than a select can hold. Its owner does the searching. */
export default function SearchSelect({
  placeholder,
  options,
  note,
  chosen,
  onChoose,
  onSearch,
  ...labelling
}: SearchSelectProps): ReactNode {
  const collection = useMemo(() => createListCollection({ items: options }), [options]);
  const [typed, setTyped] = useState<string>();

  function type(text?: string): void {
    setTyped(text);
    onSearch(text ?? '');
  }

  return (
    <Labelled {...labelling}>
      <Combobox.Root
        size="sm"
        openOnClick
        selectionBehavior="preserve"
        inputBehavior="autohighlight"
        positioning={{ strategy: 'fixed', sameWidth: true, gutter: 4 }}
        collection={collection}
        value={chosen ? [chosen.value] : []}
        inputValue={typed ?? chosen?.label ?? ''}
        onInputValueChange={({ inputValue, reason }) => reason === 'input-change' && type(inputValue)}
        onValueChange={({ value: [value] }) => value && onChoose(value)}
        // Opening puts the caret at the end, so what is typed would be added to the chosen name.
        onOpenChange={({ open }) => (open ? setTyped((text) => text ?? '') : type(undefined))}
      >
        <Combobox.Control>
          <Combobox.Input
            {...CONTROL}
            fontSize={FIELD_TEXT}
            placeholder={chosen?.label ?? placeholder}
            onFocus={({ target }) => target.select()}
          />
          <Combobox.IndicatorGroup px="2" color="fg.muted" pointerEvents="none">
            <ChevronDown />
          </Combobox.IndicatorGroup>
        </Combobox.Control>
        <Combobox.Positioner>
          {/* Chakra hides a list without options, and the note with it. */}
          <Combobox.Content
            opacity={note && '1!'}
            maxH="72"
            borderWidth="1px"
            borderRadius="l2"
            boxShadow="md"
          >
            {options.map((option) => (
              <Combobox.Item key={option.value} item={option} flex="none" cursor="pointer">
                <Box minW="0">
                  <Text truncate>{option.label}</Text>
                  <Text truncate fontSize="xs" color="fg.muted">
                    {option.detail}
                  </Text>
                </Box>
              </Combobox.Item>
            ))}
            {note && (
              <Text role="option" aria-disabled aria-selected={false} p="1.5" fontSize="xs" color="fg.muted">
                {note}
              </Text>
            )}
          </Combobox.Content>
        </Combobox.Positioner>
      </Combobox.Root>
    </Labelled>
  );
}
