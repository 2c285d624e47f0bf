import { create } from 'zustand';
import { persist } from 'zustand/middleware';

interface SidebarState {
  expanded: boolean;
  toggle(): void;
}

export const useSidebar = create<SidebarState>()(
  persist((set) => ({ expanded: true, toggle: () => set(({ expanded }) => ({ expanded: !expanded })) }), {
    name: 'sidebar',
  }),
);
