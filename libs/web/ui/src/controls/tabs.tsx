import { Tabs as ChakraTabs } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useUrlState } from '../routing/url-state';

interface Tab {
  /** Its name in the URL. */
  id: string;
  label: ReactNode;
  content: ReactNode;
}

/** The open tab is the URL's `tab` parameter, or else the first. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const [params, setParams] = useUrlState();
  const open = tabs.find(({ id }) => id === params.get('tab')) ?? tabs[0];

  return (
    <ChakraTabs.Root
      value={open?.id}
      onValueChange={({ value }) =>
        setParams({ tab: value === tabs[0]?.id ? undefined : value }, { replace: true })
      }
      size="sm"
      colorPalette="accent"
      minW="0"
    >
      <ChakraTabs.List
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
          {tab === open && tab.content}
        </ChakraTabs.Content>
      ))}
    </ChakraTabs.Root>
  );
}
