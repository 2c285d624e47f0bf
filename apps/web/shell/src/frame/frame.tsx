import { Box, chakra, CrashBoundary, Drawer, Flex, IconButton } from '@muster/web/ui';
import { Menu, PanelLeft } from 'lucide-react';
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useStrings } from '../strings';
import { AccountMenu } from './account-menu';
import { BellButton } from './bell-button';
import { Navigation } from './navigation';
import { Notices } from './notices';
import { SearchButton } from './search-button';
import { useSidebar } from './sidebar-state';

export function Frame(): ReactNode {
  const t = useStrings();
  const { pathname } = useLocation();
  const sidebar = useSidebar();
  const [drawerOpen, setDrawerOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const topBar = useRef<HTMLDivElement>(null);

  // A new screen takes the focus, as a new document would; otherwise it stays on a link that may be gone.
  const focusedPath = useRef(pathname);
  useEffect(() => {
    // A slow screen can arrive after someone has opened the bell or a menu, which would close without the focus.
    const isInUse = topBar.current?.querySelector('[aria-haspopup][aria-expanded=true]');
    if (focusedPath.current !== pathname && !isInUse) main.current?.focus({ preventScroll: true });
    focusedPath.current = pathname;
  }, [pathname]);

  function skipToContent(event: MouseEvent): void {
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <Flex minH="100dvh">
      <chakra.a
        href="#content"
        onClick={skipToContent}
        position="fixed"
        top="2"
        insetStart="2"
        zIndex="skipNav"
        px="3"
        py="1.5"
        borderRadius="l2"
        bg="accent.solid"
        color="accent.contrast"
        fontWeight="medium"
        clipPath="inset(50%)"
        _focus={{ clipPath: 'none' }}
      >
        {t('frame.skip')}
      </chakra.a>
      <Box
        hideBelow="lg"
        flexShrink="0"
        w={sidebar.expanded ? '240px' : '57px'}
        borderEndWidth="1px"
        bg="bg.canvas"
      >
        <Box position="sticky" top="0">
          <Navigation iconsOnly={!sidebar.expanded} />
        </Box>
      </Box>
      <Drawer label={t('frame.navigation')} open={drawerOpen} onClose={() => setDrawerOpen(false)}>
        <Navigation onNavigate={() => setDrawerOpen(false)} />
      </Drawer>
      <Box flex="1" minW="0">
        <Flex
          as="header"
          ref={topBar}
          position="sticky"
          top="0"
          zIndex="sticky"
          align="center"
          justify="space-between"
          gap="2"
          h="12"
          px={{ base: '2', md: '6' }}
          borderBottomWidth="1px"
          bg="bg"
        >
          <IconButton
            hideBelow="lg"
            label={t(sidebar.expanded ? 'frame.collapse' : 'frame.expand')}
            onClick={sidebar.toggle}
          >
            <PanelLeft />
          </IconButton>
          <IconButton hideFrom="lg" label={t('frame.openNavigation')} onClick={() => setDrawerOpen(true)}>
            <Menu />
          </IconButton>
          <SearchButton />
          <Flex align="center" gap="1.5">
            <BellButton />
            <AccountMenu />
          </Flex>
        </Flex>
        <Notices />
        <chakra.main id="content" ref={main} tabIndex={-1} outline="none">
          <CrashBoundary resetKey={pathname}>
            <Outlet />
          </CrashBoundary>
        </chakra.main>
      </Box>
    </Flex>
  );
}
