import { api } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { setUser, useCompany, useUser } from '@muster/web/session';
import { Avatar, Badge, Box, Card, Flex, LinkButton, Stack, Text } from '@muster/web/ui';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { ImagePicker } from '../common/image-picker';
import { useStrings } from '../strings';
import { LINKS } from './links';

async function saveAvatar(avatar: File | null): Promise<void> {
  setUser((await (avatar ? api('PUT /auth/avatar', { avatar }) : api('DELETE /auth/avatar'))).user);
}

export function IdentityCard(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const user = useUser();
  const company = useCompany();
  const links = LINKS.filter((site) => /^https?:\/\//i.test(user[site]));

  return (
    <Card>
      <Flex align="center" justify="center" wrap="wrap" columnGap="8" rowGap="4" p="1">
        <Avatar name={user.firstName} src={user.avatar} size="xl" />
        <Stack flex="1 1 16rem" minW="0" gap="4">
          <Box>
            <Flex align="center" wrap="wrap" columnGap="2.5">
              <Text as="h2" fontSize="lg" fontWeight="semibold" minW="0">
                {common('fullName', user)}
              </Text>
              {user.role && <Badge>{common(`roles.${user.role}`)}</Badge>}
            </Flex>
            <Text color="fg.muted">{[user.title, company.name].filter(Boolean).join(' · ')}</Text>
          </Box>
          {links.length > 0 && (
            <Flex gap="2" wrap="wrap">
              {links.map((site) => (
                <LinkButton key={site} to={user[site]}>
                  {t(`profile.sites.${site}`)}
                  <ExternalLink />
                </LinkButton>
              ))}
            </Flex>
          )}
          <ImagePicker kind="avatar" hasImage={Boolean(user.avatar)} save={saveAvatar} />
        </Stack>
      </Flex>
    </Card>
  );
}
