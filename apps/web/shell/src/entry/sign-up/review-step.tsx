import { INDUSTRIES, PLANS } from '@muster/contracts/plain';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { Facts, Text, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { TestInboxNote } from '../../account/test-inbox-note';
import { useStrings } from '../strings';
import type { SignUpValues } from './sign-up-values';

export function ReviewStep(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const { settings, subscription, ...values } = useFormContext<SignUpValues>().getValues();
  const industry = INDUSTRIES.find((known) => known === values.industry);
  const price = format.money(PLANS[subscription.name].price, 'USD');

  const account = [
    common('fullName', { firstName: values.firstName, lastName: values.lastName }),
    values.email,
    values.title,
  ];
  const company = [
    values.name,
    values.domain,
    industry && common(`industries.${industry}`),
    t('company.employees', { range: values.size }),
    format.zone(values.timeZone),
  ];
  const plan = [t('review.plan', { plan: subscription.name, price }), t('signUp.noPayment')];
  const matching = [
    settings.enableAutoApprove
      ? t('review.shortlistAbove', { score: settings.automatchThreshold })
      : t('review.noShortlisting'),
    settings.enableAutoReject
      ? t('review.rejectBelow', { score: settings.autoRejectThreshold })
      : t('review.noRejecting'),
    t('review.weights', settings.criteriaWeights),
  ];
  const facts = [
    { label: t('signUp.steps.personal'), lines: account },
    { label: t('signUp.steps.company'), lines: company },
    { label: t('review.planLabel'), lines: plan },
    { label: t('signUp.steps.matching'), lines: matching },
  ].map(({ label, lines }) => ({ label, value: lines.filter(Boolean).join('\n') }));

  return (
    <>
      <Facts
        facts={facts}
        gap="5"
        templateColumns={{ base: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' }}
      />
      <Text pt="4" borderTopWidth="1px" borderColor="border.muted" textStyle="detail" color="fg.muted">
        {t('review.next')} {/* A whole address opens in a new tab, which leaves this form as it is. */}
        <TextLink to={`${location.origin}/privacy-policy`} textDecoration="underline">
          {t('privacy.title')}
        </TextLink>
      </Text>
      <TestInboxNote />
    </>
  );
}
