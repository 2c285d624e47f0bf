import type { AuditEntry } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, ListRow, oneOf, Text } from '@muster/web/ui';
import {
  Building2,
  Download,
  FileUp,
  KeyRound,
  LogIn,
  Scale,
  ShieldUser,
  TriangleAlert,
  Users,
  Webhook,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { LISTS } from '../export/lists';
import { useStrings as useExportStrings } from '../export/strings';
import { useStrings } from '../strings';
import { ChangeLine } from './change-line';

const ICONS: Record<string, ReactNode> = {
  session: <LogIn />,
  account: <KeyRound />,
  'sign-in': <LogIn />,
  'api-key': <KeyRound />,
  team: <Users />,
  company: <Building2 />,
  import: <FileUp />,
  fairness: <Scale />,
  privacy: <ShieldUser />,
  export: <Download />,
  webhook: <Webhook />,
};

export function AuditRow({ entry }: { entry: AuditEntry }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const exporting = useExportStrings();
  const { at, action, actor, apiKey, changes, address } = entry;
  const list = action === 'export.list' && oneOf(LISTS, entry.subject ?? null);
  const subject = list ? exporting(`lists.names.${list}`) : entry.subject;
  const isWarning = action === 'session.sign-in-failed' || action === 'session.code-refused';

  return (
    <ListRow alignItems="start" flexWrap="wrap" rowGap="0.5">
      <Box pt="0.5" color={isWarning ? 'orange.fg' : 'fg.subtle'}>
        {isWarning ? <TriangleAlert /> : ICONS[action.split('.')[0] ?? '']}
      </Box>
      <Box flex="1 1 14rem" minW="0">
        <Text>{t(`audit.sentences.${action}`, { actor: actor.name, subject })}</Text>
        {apiKey && (
          <Text textStyle="detail" color="fg.muted">
            {t('audit.byKey', { name: apiKey })}
          </Text>
        )}
        {changes.map((change) => (
          <ChangeLine key={change.field} {...change} />
        ))}
      </Box>
      <Box ms="7" fontSize="xs" lineHeight="20px" color="fg.muted" textAlign={{ sm: 'end' }} minW="0">
        <time dateTime={at}>{format.dateTime(at)}</time>
        {address && <Text lineHeight="16px">{t('audit.ipAddress', { address })}</Text>}
      </Box>
    </ListRow>
  );
}
