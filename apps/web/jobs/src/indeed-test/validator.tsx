import type { Validation } from '@muster/contracts';
import { LIMITS } from '@muster/contracts/plain';
import { useMutation } from '@muster/web/api';
import { Badge, Button, Card, EmptyState, Flex, Notice, Stack, Text } from '@muster/web/ui';
import { FileCheck } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Findings } from './findings';
import { useKept } from './kept';
import { CodeField, Failure, SideBySide } from './parts';
import { RequiredElements } from './required-elements';
import { useStrings } from './strings';

interface ValidatorProps {
  kind: 'feed' | 'questions';
  /** The controls that fill the text. */
  loader(fill: (text: string) => void): ReactNode;
  validate(text: string): Promise<{ validation: Validation }>;
}

function showLine(field: HTMLTextAreaElement | null, line: number): void {
  if (!field) return;
  const lines = field.value.split('\n', line);
  const end = lines.join('\n').length;
  field.focus();
  field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  field.scrollTo(0, (line - 4) * parseFloat(getComputedStyle(field).lineHeight));
}

function Verdict({ validation }: { validation: Validation }): ReactNode {
  const t = useStrings();
  const { isValid, jobCount, questionCount = 0, errorCount, warningCount } = validation;
  const advised = LIMITS.advisedQuestions;
  return (
    <>
      <Notice tone={isValid ? 'success' : 'error'} role="status">
        {t(isValid ? 'result.valid' : 'result.invalid')}
      </Notice>
      <Flex gap="1.5" wrap="wrap">
        {jobCount === undefined ? (
          <Badge tone={questionCount > advised ? 'warning' : 'neutral'}>
            {t('result.questions', { number: questionCount, advised })}
          </Badge>
        ) : (
          <Badge>{t('result.jobs', { number: jobCount })}</Badge>
        )}
        <Badge tone={errorCount > 0 ? 'error' : 'neutral'}>
          {t('result.errors', { number: errorCount })}
        </Badge>
        <Badge tone={warningCount > 0 ? 'warning' : 'neutral'}>
          {t('result.warnings', { number: warningCount })}
        </Badge>
      </Flex>
    </>
  );
}

/** A text, and beside it what is wrong with it. */
export function Validator({ kind, loader, validate }: ValidatorProps): ReactNode {
  const t = useStrings();
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useKept(`${kind}.text`, '');
  const [result, setResult] = useKept<{ of: string; validation: Validation } | undefined>(
    `${kind}.result`,
    undefined,
  );
  const check = useMutation({
    mutationFn: async (of: string) => setResult({ of, validation: (await validate(of)).validation }),
  });
  const converted = result?.of === text ? result.validation.converted : undefined;

  function convert(into: string): void {
    setText(into);
    check.mutate(into);
    field.current?.focus();
  }

  return (
    <SideBySide>
      <Card title={t(`${kind}.title`)}>
        <Stack gap="4">
          {loader((loaded) => {
            setText(loaded);
            setResult(undefined);
          })}
          <CodeField
            ref={field}
            label={t(`${kind}.field`)}
            hint={t(`${kind}.hint`)}
            rows={18}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <Failure error={check.error} title={t(`${kind}.failed`)} />
          <Button
            variant="solid"
            alignSelf="start"
            disabled={!text.trim()}
            busy={check.isPending}
            onClick={() => check.mutate(text)}
          >
            {t(`${kind}.validate`)}
          </Button>
        </Stack>
      </Card>
      <Card title={t('result.title')}>
        {result ? (
          <Stack gap="3">
            {result.of !== text && (
              <Text textStyle="detail" color="fg.muted">
                {t('result.outdated')}
              </Text>
            )}
            <Verdict validation={result.validation} />
            {converted && (
              <Notice
                tone="info"
                actions={<Button onClick={() => convert(converted)}>{t('questions.convert')}</Button>}
              >
                {t('questions.convertible')}
              </Notice>
            )}
            <RequiredElements validation={result.validation} />
            <Findings validation={result.validation} onShow={(line) => showLine(field.current, line)} />
          </Stack>
        ) : (
          <EmptyState icon={<FileCheck />} title={t('result.none')} description={t(`${kind}.first`)} />
        )}
      </Card>
    </SideBySide>
  );
}
