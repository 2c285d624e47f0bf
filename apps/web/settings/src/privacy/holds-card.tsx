import type { LegalHold } from '@muster/contracts';
import { api, apiPages, refreshAfter, useInfiniteQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  Badge,
  Box,
  Button,
  Card,
  ConfirmDialog,
  Flex,
  List,
  ListRow,
  Loaded,
  LoadMore,
  Text,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { PersonName } from './person-name';
import { ReasonDialog } from './reason-dialog';
import { POLICY } from './retention-card';
import { useStrings } from './strings';

const refresh = (): void => refreshAfter('privacy.changed');

function HoldRow({
  hold,
  lift,
  children,
}: {
  hold: LegalHold;
  lift(): Promise<unknown>;
  children: ReactNode;
}): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const [open, setOpen] = useState(false);
  return (
    <ListRow flexWrap="wrap" rowGap="2">
      <Box flex="1 1 16rem" minW="0">
        <Flex align="center" wrap="wrap" gap="2">
          {children}
        </Flex>
        <Text textStyle="detail" whiteSpace="pre-line">
          {hold.reason}
        </Text>
        <Text textStyle="detail" color="fg.muted">
          {t('holds.placed', { name: hold.by.name, date: format.date(hold.at) })}
        </Text>
      </Box>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('holds.lift')}
      </Button>
      <ConfirmDialog
        open={open}
        title={t('holds.liftTitle')}
        description={t('holds.liftDescription')}
        action={t('holds.lift')}
        failure={t('failed')}
        onConfirm={() => lift().then(refresh)}
        onClose={() => setOpen(false)}
      />
    </ListRow>
  );
}

function NoCompanyHold(): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState(false);
  return (
    <ListRow flexWrap="wrap" rowGap="2">
      <Text flex="1 1 16rem" minW="0" textStyle="detail" color="fg.muted">
        {t('holds.lead')}
      </Text>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('holds.holdAll')}
      </Button>
      <ReasonDialog
        open={open}
        title={t('holds.holdAll')}
        description={t('holds.holdAllDescription')}
        action={t('holds.place')}
        onSubmit={(body) => api('PUT /privacy/hold', { body }).then(refresh)}
        onClose={() => setOpen(false)}
      />
    </ListRow>
  );
}

export function HoldsCard(): ReactNode {
  const t = useStrings();
  const companyHold = useQuery(POLICY).data?.data.hold;
  const holds = useInfiniteQuery(apiPages('GET /privacy/holds', { query: { limit: 10 } }));
  return (
    <Card flush title={t('holds.title')}>
      <Loaded query={holds} failure={t('loadFailed')}>
        {({ rows }) => (
          <>
            <List>
              {companyHold === null && <NoCompanyHold />}
              {companyHold && (
                <HoldRow hold={companyHold} lift={() => api('DELETE /privacy/hold')}>
                  <Text fontWeight="medium">{t('holds.everyone')}</Text>
                  <Badge tone="warning">{t('holds.badge')}</Badge>
                </HoldRow>
              )}
              {rows.map(
                ({ applicant, ...hold }) =>
                  applicant && (
                    <HoldRow
                      key={applicant.applicantId}
                      hold={hold}
                      lift={() =>
                        api('DELETE /applicants/:id/legal-hold', { params: { id: applicant.applicantId } })
                      }
                    >
                      <PersonName applicant={applicant} />
                    </HoldRow>
                  ),
              )}
            </List>
            {holds.hasNextPage && <LoadMore query={holds} failure={t('loadFailed')} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}
