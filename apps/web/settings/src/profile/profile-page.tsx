import { useCommonStrings } from '@muster/web/i18n';
import { useCompany, useUser } from '@muster/web/session';
import { Avatar, Box, Button, Card, Facts, Flex, Page, Text } from '@muster/web/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { ProfileForm } from './profile-form';

const FIELDS = ['firstName', 'lastName', 'email', 'phone', 'title', 'department', 'location'] as const;

export function ProfilePage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const user = useUser();
  const company = useCompany();
  const [mode, setMode] = useState<'viewing' | 'editing' | 'edited'>('viewing');

  const edit = (
    <Button variant="solid" autoFocus={mode === 'edited'} onClick={() => setMode('editing')}>
      <Pencil />
      {t('profile.edit')}
    </Button>
  );

  return (
    <Page narrow title={t('profile.title')} actions={mode !== 'editing' && edit}>
      <Card flush>
        <Flex align="center" gap="4" p="5" borderBottomWidth="1px">
          <Avatar name={user.firstName} size="md" />
          <Box minW="0">
            <Text as="h2" fontSize="md" fontWeight="semibold">
              {common('fullName', user)}
            </Text>
            <Text color="fg.muted">{[user.title, company.name].filter(Boolean).join(' · ')}</Text>
          </Box>
        </Flex>
        <Box p="5">
          {mode === 'editing' ? (
            <ProfileForm user={user} onDone={() => setMode('edited')} />
          ) : (
            <>
              <Facts
                gap="4"
                templateColumns={{ sm: 'repeat(2, minmax(0, 1fr))' }}
                facts={FIELDS.map((field) => ({ label: t(`profile.fields.${field}`), value: user[field] }))}
              />
              <Facts mt="4" facts={[{ label: t('profile.fields.bio'), value: user.bio }]} />
            </>
          )}
        </Box>
      </Card>
    </Page>
  );
}
