import { asHtml, cleanDescription, textAsHtml } from '@muster/rich-text';
import { Box } from '@muster/web/ui';
import { DOMParser as SchemaParser, type ResolvedPos, type Slice } from '@tiptap/pm/model';
import { EditorContent, useEditor } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { FRAME, type EditorProps } from './field';
import { Toolbar } from './toolbar';

/** Only what the server keeps. */
const EXTENSIONS = [
  StarterKit.configure({
    heading: { levels: [3] },
    // Without autolink, "Node.js" and "ASP.NET" stay names.
    link: { openOnClick: false, autolink: false, shouldAutoLink: (text) => /^https?:\/\//i.test(text) },
    blockquote: false,
    code: false,
    codeBlock: false,
    horizontalRule: false,
    strike: false,
    underline: false,
    trailingNode: false,
  }),
];

const STYLES = {
  '& .tiptap': {
    minH: '14rem',
    maxH: '70vh',
    overflowY: 'auto',
    p: '3',
    fontSize: { base: 'md', md: 'sm' },
    lineHeight: '1.6',
    outline: 'none',
  },
  '& .tiptap > * + *': { mt: '2' },
  '& .tiptap h3': { fontWeight: 'semibold', fontSize: 'md', _notFirst: { mt: '4' } },
  '& .tiptap :is(ul, ol)': { ps: '5', listStyleType: 'disc' },
  '& .tiptap ol': { listStyleType: 'decimal' },
  '& .tiptap strong': { fontWeight: 'semibold' },
  '& .tiptap em': { fontStyle: 'italic' },
  '& .tiptap a': { color: 'accent.fg', textDecoration: 'underline' },
  '&:has([aria-invalid=true])': { borderColor: 'border.error' },
  '&:has(.tiptap:focus)': { outline: '2px solid', outlineColor: 'accent.focusRing', outlineOffset: '-1px' },
};

/** What was copied in the editor itself is clean already, and says how it fits its surroundings. */
const transformPastedHTML = (html: string): string => (html.includes('data-pm-slice') ? html : asHtml(html));

function clipboardTextParser(text: string, context: ResolvedPos): Slice {
  const { body } = new DOMParser().parseFromString('', 'text/html');
  if (/[\r\n]/.test(text.trim())) body.innerHTML = textAsHtml(text);
  else body.textContent = text;
  return SchemaParser.fromSchema(context.doc.type.schema).parseSlice(body, {
    preserveWhitespace: true,
    context,
  });
}

export default function RichEditor({ attributes, value, onChange }: EditorProps): ReactNode {
  const [content] = useState(() => asHtml(value));
  const shown = useRef(value);
  const editor = useEditor({
    extensions: EXTENSIONS,
    content,
    editorProps: {
      attributes: { ...attributes, role: 'textbox', 'aria-multiline': 'true', dir: 'auto' },
      transformPastedHTML,
      clipboardTextParser,
    },
    onUpdate: ({ editor }) => {
      shown.current = cleanDescription(editor.getHTML());
      onChange(shown.current);
    },
  });

  useEffect(() => {
    if (value === shown.current || editor.isDestroyed) return;
    shown.current = value;
    editor.commands.setContent(asHtml(value), { emitUpdate: false });
  }, [editor, value]);

  return (
    <Box {...FRAME} css={STYLES}>
      <Toolbar editor={editor} />
      <EditorContent editor={editor} />
    </Box>
  );
}
