import { Center, Tabs as ChakraTabs } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { FocusKeeper } from '../overlays/focus-keeper';
import { useUrlState } from '../routing/url-state';

interface Tab {
  /** Its name in the URL. */
  id: string;
  label: ReactNode;
  content: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  /** The URL's parameter. Tabs inside a tab need one of their own. */
  param?: string;
}

/** For a mouse, which cannot swipe to the tabs that do not fit. The keyboard has its arrows. */
function ScrollArrow({ toEnd, onClick }: { toEnd?: boolean; onClick(): void }): ReactNode {
  return (
    <Center
      aria-hidden
      position="absolute"
      top="0"
      {...{ [toEnd ? 'insetEnd' : 'insetStart']: '0' }}
      w="6"
      h="39px"
      bg="bg"
      color="fg.muted"
      cursor="pointer"
      _hover={{ color: 'fg' }}
      onClick={onClick}
    >
      {toEnd ? <ChevronRight /> : <ChevronLeft />}
    </Center>
  );
}

/** The open tab is the one that the URL names, or else the first. */
export function Tabs({ label, tabs, param = 'tab' }: TabsProps): ReactNode {
  const [params, setParams] = useUrlState();
  const open = tabs.find(({ id }) => id === params.get(param)) ?? tabs[0];
  const list = useRef<HTMLDivElement>(null);

  // Not scrollIntoView, which would move the page as well.
  useEffect(() => {
    const row = list.current;
    const tab = row?.querySelector<HTMLElement>('[aria-selected=true]');
    if (row && tab) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
  }, [open?.id]);

  const [hidesStart, setHidesStart] = useState(false);
  const [hidesEnd, setHidesEnd] = useState(false);
  useEffect(() => {
    const row = list.current;
    if (!row) return;
    const measure = (): void => {
      setHidesStart(row.scrollLeft > 1);
      setHidesEnd(row.scrollLeft + row.clientWidth < row.scrollWidth - 1);
    };
    const observer = new ResizeObserver(measure);
    for (const box of [row, ...row.children]) observer.observe(box);
    row.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      row.removeEventListener('scroll', measure);
    };
  }, [tabs.length]);
  const scroll = (share: number): void => list.current?.scrollBy({ left: share * list.current.clientWidth });

  return (
    <ChakraTabs.Root
      value={open?.id}
      onValueChange={({ value }) =>
        setParams({ [param]: value === tabs[0]?.id ? undefined : value }, { replace: true })
      }
      size="sm"
      colorPalette="accent"
      minW="0"
      position="relative"
    >
      <ChakraTabs.List
        ref={list}
        aria-label={label}

        overflowX="auto"
        scrollbarWidth="none"
        borderBottomWidth="0"
        boxShadow="inset 0 -1px {colors.border}"
      >
        {tabs.map((tab) => (
          <ChakraTabs.Trigger
            key={tab.id}
            value={tab.id}
            flexShrink="0"
            h="10"
            px="2.5"
            outlineOffset="-2px"
            _hover={{ color: 'fg' }}
            _before={{ bottom: '0!' }}
          >
            {tab.label}
          </ChakraTabs.Trigger>
        ))}
      </ChakraTabs.List>
      {hidesStart && <ScrollArrow onClick={() => scroll(-0.6)} />}
      {hidesEnd && <ScrollArrow toEnd onClick={() => scroll(0.6)} />}
      {tabs.map((tab) => (
        <ChakraTabs.Content key={tab.id} value={tab.id} pt="4!" borderRadius="l3">
          {tab === open && <FocusKeeper>{tab.content}</FocusKeeper>}
        </ChakraTabs.Content>
      ))}
    </ChakraTabs.Root>
  );
}
