import { useLayoutEffect, useState, type RefObject } from 'react';

/** An element's size, and how far down the document it starts. */
export function useBox(ref: RefObject<HTMLElement | null>): { width: number; height: number; top: number } {
  const [box, setBox] = useState({ width: 0, height: 0, top: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      const { width, height, top: belowView } = element.getBoundingClientRect();
      const top = Math.round(belowView + scrollY);
      setBox((last) =>
        last.width === width && last.height === height && last.top === top ? last : { width, height, top },
      );
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [ref]);
  return box;
}
