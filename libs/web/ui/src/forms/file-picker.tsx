import { useRef, type ReactNode } from 'react';

/** The way to open the browser's file dialog, and the hidden field that must be on the page for it. */
export function useFilePicker(
  options: { accept: string; multiple?: boolean },
  onPick: (files: File[]) => void,
): [() => void, ReactNode] {
  const input = useRef<HTMLInputElement>(null);
  const field = (
    <input
      ref={input}
      type="file"
      hidden
      {...options}
      onChange={({ target }) => {
        onPick([...(target.files ?? [])]);
        // Or the same file could not be chosen again.
        target.value = '';
      }}
    />
  );
  return [() => input.current?.click(), field];
}
