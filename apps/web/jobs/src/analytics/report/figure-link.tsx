import type { Counted } from '@muster/contracts';
import { chakra, Link, useLocation, useUrlState } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import type { Figure } from '../tables/table';
import { useValueText } from '../tables/words';
import { paramsOf, searchWith } from './open-list';

export function useOpenList(): (behind?: Counted) => void {
  const [, setParams] = useUrlState();
  return (behind) => {
    if (behind?.count) setParams(paramsOf(behind.list));
  };
}

/** A figure's value. If there are applicants behind it, it opens them. `of` names its row. */
export function FigureLink({ figure, of }: { figure: Figure; of?: string }): ReactNode {
  const t = useStrings();
  const text = useValueText()(figure);
  const { search } = useLocation();
  const { behind, value, column } = figure;

  if (figure.doesNotApply) return null;
  if (value === null || !behind?.count)
    return (
      <chakra.span display="inline-block" py="0.5" whiteSpace="nowrap" color={value ? undefined : 'fg.muted'}>
        {text}
      </chakra.span>
    );
  return (
    <chakra.a
      asChild
      display="inline-block"
      flexShrink="0"
      minW="6"
      py="0.5"
      borderRadius="xs"
      whiteSpace="nowrap"
      fontVariantNumeric="tabular-nums"
      textDecoration="underline dotted"
      textDecorationColor="fg.subtle"
      textDecorationThickness="1px"
      textUnderlineOffset="0.25em"
      _hover={{ color: 'accent.fg', textDecorationStyle: 'solid', textDecorationColor: 'currentColor' }}
      _print={{ textDecoration: 'none' }}
    >
      <Link
        to={searchWith(search, paramsOf(behind.list))}
        preventScrollReset
        aria-label={`${[of, t(`columns.${column}`)].filter(Boolean).join(', ')}: ${text}`}
      >
        {text}
      </Link>
    </chakra.a>
  );
}
