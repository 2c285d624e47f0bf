import type { Company } from '@muster/contracts';
import { api, apiQuery, queryClient, useQuery } from '@muster/web/api';
import { setCompany, useCompany } from '@muster/web/session';
import { Form, Loaded, toast } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { changesFrom } from '../common/changes';
import { SaveBar } from '../common/save-bar';
import { useSavedForm } from '../common/use-saved-form';
import { useStrings } from '../strings';
import { BrandingCard } from './branding-card';
import { valuesOf, type CompanyValues } from './company-values';
import { DeleteCompany } from './delete-company';
import { ContactCard, DetailsCard } from './details-cards';
import { InterviewsCard } from './interviews-card';
import { LocationsCard } from './locations-card';

function CompanyForm({ company, onSaved }: { company: Company; onSaved(company: Company): void }): ReactNode {
  const t = useStrings();
  const form = useSavedForm(valuesOf(company));
  const { isDirty, isSubmitting, defaultValues } = form.formState;

  async function save(values: CompanyValues): Promise<void> {
    const locations = values.locations.filter((place) => Object.values(place).join('').trim() !== '');
    const { branding, ...changes } = changesFrom(defaultValues, { ...values, locations });
    const { data: saved } = await api('PUT /companies/:companyId', {
      params: { companyId: company._id },
      body: { ...changes, branding: branding && { color: branding.color?.trim() || null } },
    });
    onSaved(saved);
    form.reset(valuesOf(saved));
    toast.success(t('saved'));
  }

  return (
    <Form form={form} onSubmit={save} failure={t('saveFailed')}>
      <DetailsCard form={form} />
      <BrandingCard form={form} />
      <LocationsCard form={form} />
      <ContactCard form={form} />
      <InterviewsCard form={form} available={Boolean(company.settings.schedulingPreferences)} />
      <SaveBar {...{ isDirty, isSubmitting }} />
    </Form>
  );
}

export function CompanyPage(): ReactNode {
  const t = useStrings();
  // The session's company lacks the settings that the interviews service owns.
  const options = apiQuery('GET /companies/:companyId', { params: { companyId: useCompany()._id } });
  const query = useQuery({ ...options, staleTime: 0 });

  function showSaved(company: Company): void {
    queryClient.setQueryData(options.queryKey, { success: true, data: company });
    setCompany(company);
  }

  return (
    <Loaded query={query} failure={t('company.loadFailed')}>
      {({ data: company }) => (
        <>
          <CompanyForm company={company} onSaved={showSaved} />
          <DeleteCompany />
        </>
      )}
    </Loaded>
  );
}
