import { useLayoutEffect, useState, type RefObject } from 'react';

/** An element's width, and how far down the document it starts. */
export function usePlacement(ref: RefObject<HTMLElement | null>): { width: number; top: number } {
  const [placement, setPlacement] = useState({ width: 0, top: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      const { width, top: belowView } = element.getBoundingClientRect();
      const top = Math.round(belowView + scrollY);
      setPlacement((last) => (last.width === width && last.top === top ? last : { width, top }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [ref]);
  return placement;
}
