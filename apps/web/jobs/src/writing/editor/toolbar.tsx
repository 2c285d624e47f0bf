import { Box, Flex, IconButton } from '@muster/web/ui';
import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react';
import { Bold, Heading, Italic, Link, List, ListOrdered } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { LinkRow } from './link-row';

const TOOLS = [
  { name: 'bold', Icon: Bold, toggle: (chain: ChainedCommands) => chain.toggleBold() },
  { name: 'italic', Icon: Italic, toggle: (chain: ChainedCommands) => chain.toggleItalic() },
  { name: 'heading', Icon: Heading, toggle: (chain: ChainedCommands) => chain.toggleHeading({ level: 3 }) },
  { name: 'bulletList', Icon: List, toggle: (chain: ChainedCommands) => chain.toggleBulletList() },
  { name: 'orderedList', Icon: ListOrdered, toggle: (chain: ChainedCommands) => chain.toggleOrderedList() },
  { name: 'link', Icon: Link, toggle: undefined },
] as const;

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** One stop for Tab. The arrow keys move between its buttons. */
export function Toolbar({ editor }: { editor: Editor }): ReactNode {
  const t = useStrings();
  const [current, setCurrent] = useState(0);
  const [linking, setLinking] = useState(false);
  const active = useEditorState({ editor, selector: () => TOOLS.map(({ name }) => editor.isActive(name)) });

  function move({ key, currentTarget }: KeyboardEvent): void {
    const step = STEPS[key];
    if (step) [...currentTarget.querySelectorAll('button')].at((current + step) % TOOLS.length)?.focus();
  }

  return (
    <Box borderBottomWidth="1px">
      <Flex role="toolbar" aria-label={t('editor.toolbar')} gap="0.5" p="1" wrap="wrap" onKeyDown={move}>
        {TOOLS.map(({ name, Icon, toggle }, index) => (
          <IconButton
            key={name}
            label={t(`editor.tools.${name}`)}
            aria-pressed={active[index]}
            tabIndex={index === current ? 0 : -1}
            _pressed={{ bg: 'accent.subtle', color: 'accent.fg' }}
            onFocus={() => setCurrent(index)}
            // The text keeps the focus, so that no key typed straight after a click is lost.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => (toggle ? toggle(editor.chain().focus()).run() : setLinking(!linking))}
          >
            <Icon />
          </IconButton>
        ))}
      </Flex>
      {linking && <LinkRow editor={editor} onDone={() => setLinking(false)} />}
    </Box>
  );
}
