import { Tabs as ChakraTabs } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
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

  return (
    <ChakraTabs.Root
      value={open?.id}
      onValueChange={({ value }) =>
        setParams({ [param]: value === tabs[0]?.id ? undefined : value }, { replace: true })
      }
      size="sm"
      colorPalette="accent"
      minW="0"
    >
      <ChakraTabs.List
        ref={list}
        aria-label={label}
        // A mouse cannot swipe to the tabs that do not fit.
        flexWrap={{ md: 'wrap' }}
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
            outlineOffset="-2px"
            _hover={{ color: 'fg' }}
            _before={{ bottom: '0!' }}
          >
            {tab.label}
          </ChakraTabs.Trigger>
        ))}
      </ChakraTabs.List>
      {tabs.map((tab) => (
        <ChakraTabs.Content key={tab.id} value={tab.id} pt="4!" borderRadius="l3">
          {tab === open && <FocusKeeper>{tab.content}</FocusKeeper>}
        </ChakraTabs.Content>
      ))}
    </ChakraTabs.Root>
  );
}
