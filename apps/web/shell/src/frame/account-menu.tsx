import { useCommonStrings } from '@muster/web/i18n';
import { useUser } from '@muster/web/session';
import {
  Avatar,
  Box,
  Button,
  Menu,
  MenuChoices,
  MenuItem,
  MenuSeparator,
  setThemeMode,
  Text,
  THEME_MODES,
  useNavigate,
  useThemeMode,
} from '@muster/web/ui';
import { LogOut, Monitor, Moon, Settings, Sun, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useLogout } from './use-logout';

const THEME_ICONS = { light: <Sun />, dark: <Moon />, system: <Monitor /> };

export function AccountMenu(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const navigate = useNavigate();
  const logout = useLogout();
  const { firstName, lastName, email, avatar } = useUser();
  const themeMode = useThemeMode();

  return (
    <Menu
      trigger={
        <Button variant="ghost" px="0" borderRadius="full" aria-label={t('account.menu')}>
          <Avatar name={firstName} src={avatar} />
        </Button>
      }
    >
      <Box px="2" py="1.5" textStyle="detail">
        <Text truncate fontWeight="medium">
          {common('fullName', { firstName, lastName })}
        </Text>
        <Text truncate color="fg.muted">
          {email}
        </Text>
      </Box>
      <MenuSeparator />
      <MenuItem icon={<User />} label={t('account.profile')} onSelect={() => void navigate('/profile')} />
      <MenuItem
        icon={<Settings />}
        label={t('sections.settings')}
        onSelect={() => void navigate('/settings')}
      />
      <MenuSeparator />
      <MenuChoices
        label={t('account.theme')}
        choices={THEME_MODES.map((value) => ({
          value,
          label: t(`account.themes.${value}`),
          icon: THEME_ICONS[value],
        }))}
        value={themeMode}
        onChange={setThemeMode}
      />
      <MenuSeparator />
      <MenuItem icon={<LogOut />} label={t('account.logout')} onSelect={logout} />
    </Menu>
  );
}
