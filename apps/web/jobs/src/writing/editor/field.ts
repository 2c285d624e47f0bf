export interface EditorProps {
  /** For the element that takes the typing. */
  attributes: Record<string, string>;
  value: string;
  onChange(description: string): void;
}

export const FRAME = {
  bg: 'bg.panel',
  borderWidth: '1px',
  borderColor: 'border.emphasized',
  borderRadius: 'l2',
} as const;
