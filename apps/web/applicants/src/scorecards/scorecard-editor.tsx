import type { Scorecard, ScorecardForm } from '@muster/contracts';
import { LIMITS, RECOMMENDATIONS } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Box,
  Button,
  Flex,
  Notice,
  Section,
  Stack,
  Text,
  TextAreaField,
  useErrorMessage,
} from '@muster/web/ui';
import { useRef, useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { RATINGS } from './rating';
import { Scale } from './scale';
import { useDraft } from './use-draft';

const ANSWER_CHARACTERS = 5000;
const GROWING = { rows: 2, minH: '16', resize: 'none', css: { fieldSizing: 'content' } } as const;

interface Props {
  applicantId: string;
  form: ScorecardForm;
  card?: Scorecard;
}

export function ScorecardEditor({ applicantId, form, card }: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const draft = useDraft(applicantId, form, card);
  const { attributes, questions, values, change, isSaved, error } = draft;
  const [wasTried, setTried] = useState(false);
  const verdict = useRef<HTMLDivElement>(null);
  const lacksVerdict = wasTried && !values.recommendation;

  function submit(): void {
    setTried(true);
    if (values.recommendation) draft.save({ submit: true });
    else verdict.current?.querySelector('input')?.focus();
  }

  return (
    <Stack gap="5" p="4">
      {attributes.length > 0 && (
        <Section level="h3" title={t('scorecards.scale')}>
          {attributes.map(({ id, text }) => (
            <Scale
              key={id}
              label={text}
              steps={RATINGS.map((value) => ({ value, label: String(value) }))}
              value={values.ratings[id]}
              onChange={(rating) => change({ ratings: { ...values.ratings, [id]: rating } })}
            />
          ))}
        </Section>
      )}
      {questions.map(({ id, text }) => (
        <TextAreaField
          key={id}
          label={text}
          maxLength={ANSWER_CHARACTERS}
          value={values.answers[id] ?? ''}
          onChange={({ target }) => change({ answers: { ...values.answers, [id]: target.value } })}
          {...GROWING}
        />
      ))}
      <TextAreaField
        label={t('scorecards.comment')}
        maxLength={LIMITS.noteCharacters}
        value={values.comment}
        onChange={({ target }) => change({ comment: target.value })}
        {...GROWING}
      />
      <Box ref={verdict} fontWeight="medium">
        <Scale
          label={t('scorecards.recommendation')}
          steps={RECOMMENDATIONS.map((value) => ({ value, label: t(`scorecards.recommendations.${value}`) }))}
          value={values.recommendation ?? undefined}
          invalid={lacksVerdict}
          onChange={(recommendation) => change({ recommendation: recommendation ?? null })}
        />
        {lacksVerdict && (
          <Text role="alert" mt="1.5" fontSize="xs" color="fg.error">
            {t('scorecards.recommendationRequired')}
          </Text>
        )}
      </Box>
      {error && (
        <Notice
          tone="error"
          role="alert"
          title={t('scorecards.notSaved')}
          actions={<Button onClick={() => draft.save()}>{common('retry')}</Button>}
        >
          {messageOf(error, '')}
        </Notice>
      )}
      <Flex
        align="center"
        justify="end"
        wrap="wrap"
        gap="3"
        mx="-4"
        mb="-1"
        px="4"
        pt="3"
        borderTopWidth="1px"
      >
        <Text flex="1 1 14rem" textStyle="detail" color="fg.muted">
          {!error &&
            t(isSaved ? (card ? 'scorecards.saved' : 'scorecards.savesAsTyped') : 'scorecards.saving')}
        </Text>
        <Button variant="solid" busy={draft.isSubmitting} onClick={submit}>
          {t('scorecards.submit')}
        </Button>
      </Flex>
    </Stack>
  );
}
