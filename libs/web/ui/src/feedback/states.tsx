import { Center, Flex, Text, type FlexProps } from '@chakra-ui/react';
import { ApiError } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/buttons';
import { useErrorMessage } from './error-message';

interface EmptyStateProps extends FlexProps {
  icon: ReactNode;
  title: string;
  description?: string;
  /** `h1` where the state stands in for a whole page. */
  level?: 'h1' | 'p';
}

/** Its children are the next step. */
export function EmptyState({
  icon,
  title,
  description,
  level = 'p',
  children,
  ...rest
}: EmptyStateProps): ReactNode {
  return (
    <Flex
      direction="column"
      align="center"
      px="6"
      py={level === 'h1' ? '24' : '10'}
      textAlign="center"
      {...rest}
    >
      <Center boxSize="10" mb="3" borderRadius="l3" bg="bg.muted" color="fg.muted" _icon={{ boxSize: '5!' }}>
        {icon}
      </Center>
      <Text as={level} fontWeight="medium" maxW="min(100%, 28rem)">
        {title}
      </Text>
      {description && (
        <Text mt="1" maxW="sm" textStyle="detail" color="fg.muted" textWrap="balance">
          {description}
        </Text>
      )}
      <Flex mt="4" gap="2" wrap="wrap" justify="center" _empty={{ display: 'none' }}>
        {children}
      </Flex>
    </Flex>
  );
}

interface ErrorStateProps extends Pick<EmptyStateProps, 'title' | 'description' | 'level' | 'children'> {
  error?: unknown;
  onRetry(): void;
}

export function ErrorState({
  title,
  description = '',
  error,
  onRetry,
  children,
  level,
}: ErrorStateProps): ReactNode {
  const t = useCommonStrings();
  const message = useErrorMessage()(error, description);
  // Asking again will not change these answers, and their message is the whole story.
  const isFinal =
    error instanceof ApiError && error.code !== 'NO_ANSWER' && [403, 404].includes(error.status);
  return (
    <EmptyState
      role="alert"
      level={level}
      icon={<CircleAlert />}
      title={isFinal ? message : title}
      description={isFinal ? undefined : message}
    >
      {!isFinal && (
        <Button onClick={onRetry}>
          <RotateCw />
          {t('retry')}
        </Button>
      )}
      {children}
    </EmptyState>
  );
}
