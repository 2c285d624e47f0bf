import { useCanHire, useIsAdmin, useManagesWorkflows } from '@muster/web/session';
import { setThemeMode } from '@muster/web/ui';
import {
  BriefcaseBusiness,
  Building2,
  CalendarDays,
  CalendarPlus,
  CalendarSync,
  ChartColumn,
  CircleX,
  Clock,
  CreditCard,
  Download,
  Keyboard,
  KeyRound,
  LayoutDashboard,
  ListChecks,
  LogOut,
  MailPlus,
  MessagesSquare,
  Moon,
  Plus,
  ScrollText,
  Settings,
  Share2,
  ShieldCheck,
  ShieldUser,
  SquareKanban,
  Sun,
  Upload,
  User,
  UserPlus,
  Users,
  UsersRound,
  Webhook,
  Workflow,
} from 'lucide-react';
import { useLogout } from '../frame/use-logout';
import type { Item } from './item';
import { useStrings } from './strings';

/** What the user's role lets them do from anywhere. */
export function useCommands(showShortcuts: () => void): Item[] {
  const t = useStrings();
  const canHire = useCanHire();
  const isAdmin = useIsAdmin();
  const managesWorkflows = useManagesWorkflows();
  const logout = useLogout();
  const commands = [
    ['applicants', Users, '/applicants', true],
    ['review', ListChecks, '/applicants/review', canHire],
    ['board', SquareKanban, '/applicants/board', canHire],
    ['awaiting', CircleX, '/applicants?awaitingConfirmation=true', canHire],
    ['upload', Upload, '/applicants?add=resumes', canHire],
    ['addApplicant', UserPlus, '/applicants?add=person', canHire],
    ['import', Upload, '/settings/import', managesWorkflows],
    ['schedule', CalendarPlus, '/calendar?schedule=new', canHire],
    ['createJob', Plus, '/jobs/create', canHire],
    ['jobs', BriefcaseBusiness, '/jobs', canHire],
    ['distribution', Share2, '/job-distribution', canHire],
    ['indeedTest', Share2, '/indeed-test', managesWorkflows],
    ['dashboard', LayoutDashboard, '/dashboard', true],
    ['calendar', CalendarDays, '/calendar', true],
    ['hours', Clock, '/calendar?tab=availability', true],
    ['connections', CalendarSync, '/calendar?tab=connections', true],
    ['messages', MessagesSquare, '/messages', canHire],
    ['analytics', ChartColumn, '/analytics', canHire],
    ['workflows', Workflow, '/workflows', managesWorkflows],
    ['settings', Settings, '/settings', true],
    ['company', Building2, '/settings/company', isAdmin],
    ['team', UsersRound, '/settings/team', isAdmin],
    ['signIn', ShieldCheck, '/settings/sign-in', isAdmin],
    ['apiKeys', KeyRound, '/settings/api-keys', isAdmin],
    ['webhooks', Webhook, '/settings/webhooks', isAdmin],
    ['boards', Share2, '/settings#job-boards', isAdmin],
    ['privacy', ShieldUser, '/settings/privacy', isAdmin],
    ['export', Download, '/settings/export', isAdmin],
    ['audit', ScrollText, '/settings/audit', isAdmin],
    ['plan', CreditCard, '/settings/plan', isAdmin],
    ['reasons', CircleX, '/settings/rejections', isAdmin],
    ['templates', MailPlus, '/settings/templates', canHire],
    ['profile', User, '/profile', true],
    ['light', Sun, () => setThemeMode('light'), true],
    ['dark', Moon, () => setThemeMode('dark'), true],
    ['shortcuts', Keyboard, showShortcuts, true],
    ['logout', LogOut, logout, true],
  ] as const;
  return commands.flatMap(([id, Icon, target, isOffered]) =>
    isOffered ? [{ id, icon: <Icon />, label: t(`commands.${id}`), target }] : [],
  );
}
