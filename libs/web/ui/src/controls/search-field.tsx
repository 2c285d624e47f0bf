import { Box, Input, type BoxProps } from '@chakra-ui/react';
import { LIMITS } from '@muster/contracts/plain';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { CONTROL } from '../forms/fields';

const TYPING_PAUSE_MS = 200;

interface SearchFieldProps extends BoxProps {
  label: string;
  placeholder: string;
  value: string;
  /** Called once typing pauses. */
  onSearch(text: string): void;
}

export function SearchField({ label, placeholder, value, onSearch, ...rest }: SearchFieldProps): ReactNode {
  const [text, setText] = useState(value);
  const [sent, setSent] = useState(value);
  const [seen, setSeen] = useState(value);

  // A value from outside, as after Back, replaces the text. The echo of our own search must not: typing has gone on.
  if (value !== seen) {
    setSeen(value);
    setSent(value);
    if (value !== sent) setText(value);
  }

  const search = useEffectEvent(() => {
    if (text === sent) return;
    setSent(text);
    onSearch(text);
  });
  useEffect(() => {
    const pause = setTimeout(search, TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [text]);

  return (
    <Box position="relative" {...rest}>
      <Box
        asChild
        position="absolute"
        top="2"
        insetStart="2.5"
        zIndex="1"
        color="fg.subtle"
        pointerEvents="none"
      >
        <Search />
      </Box>
      <Input
        {...CONTROL}
        type="search"
        size="xs"
        ps="8"
        fontSize="13px"
        aria-label={label}
        placeholder={placeholder}
        maxLength={LIMITS.searchCharacters}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </Box>
  );
}
