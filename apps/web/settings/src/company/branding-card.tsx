import { api } from '@muster/web/api';
import { setCompany, useCompany } from '@muster/web/session';
import { Card, Center, chakra, FieldGrid, Flex, Text, TextField } from '@muster/web/ui';
import { Image } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { ImagePicker } from '../common/image-picker';
import { useStrings } from '../strings';
import type { CompanyValues } from './company-values';

const MUSTER_COLOR = '#4f52d9';

const isColor = (text: string): boolean => /^#[\da-f]{6}$/i.test(text.trim());

function Logo(): ReactNode {
  const t = useStrings();
  const { _id: companyId, branding } = useCompany();

  async function save(logo: File | null): Promise<void> {
    const params = { companyId };
    const { data } = await (logo
      ? api('PUT /companies/:companyId/logo', { params, logo })
      : api('DELETE /companies/:companyId/logo', { params }));
    setCompany(data);
  }

  return (
    <Flex gap="3" align="start">
      <Center
        boxSize="20"
        p="2"
        flexShrink="0"
        borderWidth="1px"
        borderRadius="l2"
        // Logos are drawn for a light ground.
        bg={branding.logo ? 'white' : 'bg.subtle'}
        color="fg.subtle"
      >
        {branding.logo ? (
          <chakra.img src={branding.logo} alt={t('company.branding.logo')} maxH="full" />
        ) : (
          <Image />
        )}
      </Center>
      <ImagePicker kind="logo" hasImage={Boolean(branding.logo)} save={save} />
    </Flex>
  );
}

export function BrandingCard({ form }: { form: UseFormReturn<CompanyValues> }): ReactNode {
  const t = useStrings();
  const color = useWatch({ control: form.control, name: 'branding.color' });

  return (
    <Card title={t('company.branding.heading')}>
      <Text mb="4" textStyle="detail" color="fg.muted">
        {t('company.branding.description')}
      </Text>
      <FieldGrid>
        <Logo />
        <Flex gap="2" align="start">
          <TextField
            label={t('company.branding.color')}
            hint={t('company.branding.colorHint')}
            placeholder={MUSTER_COLOR}
            autoCapitalize="none"
            error={form.formState.errors.branding?.color}
            {...form.register('branding.color', {
              validate: (text) => text.trim() === '' || isColor(text) || t('company.branding.colorInvalid'),
            })}
          />
          <chakra.input
            type="color"
            aria-label={t('company.branding.pick')}
            value={isColor(color) ? color.trim() : MUSTER_COLOR}
            onChange={({ target }) =>
              form.setValue('branding.color', target.value, { shouldDirty: true, shouldValidate: true })
            }
            boxSize="9"
            mt="26px"
            flexShrink="0"
            cursor="pointer"
            borderRadius="l2"
            css={{
              '&::-webkit-color-swatch-wrapper': { p: 0 },
              '&::-webkit-color-swatch': { border: 'none', borderRadius: 'l2' },
              '&::-moz-color-swatch': { border: 'none', borderRadius: 'l2' },
            }}
          />
        </Flex>
      </FieldGrid>
    </Card>
  );
}
