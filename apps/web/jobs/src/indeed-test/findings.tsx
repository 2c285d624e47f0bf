import type { Finding, Validation } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Badge, Box, Button, Flex, List, ListRow, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

function Row({ finding, onShow }: { finding: Finding; onShow?(line: number): void }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { severity, code, line, job, question, element = '', value = '', expected = '', limit = 0 } = finding;
  return (
    <ListRow align="start" px="0">
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <Flex gap="2" align="center" wrap="wrap" mb="1">
          <Badge tone={severity}>{t(`result.${severity}`)}</Badge>
          <Text textStyle="detail" color="fg.muted">
            {job ? t('result.job', { job }) : question && t('result.question', { question })}
          </Text>
        </Flex>
        <Text textStyle="detail">
          {t(`findings.${code}`, { element, value, expected, limit: format.number(limit) })}
        </Text>
      </Box>
      {line && onShow && (
        <Button variant="ghost" flexShrink="0" onClick={() => onShow(line)}>
          {t('result.line', { line })}
        </Button>
      )}
    </ListRow>
  );
}

export function Findings({
  validation,
  onShow,
}: {
  validation: Validation;
  onShow?(line: number): void;
}): ReactNode {
  const t = useStrings();
  const { findings, errorCount, warningCount } = validation;
  const total = errorCount + warningCount;
  if (total === 0) return null;
  return (
    <Box>
      <List>
        {findings.map((finding, index) => (
          <Row key={index} finding={finding} onShow={onShow} />
        ))}
      </List>
      {total > findings.length && (
        <Text textStyle="detail" color="fg.muted">
          {t('result.shown', { shown: findings.length, total })}
        </Text>
      )}
    </Box>
  );
}
