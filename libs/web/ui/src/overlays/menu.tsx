import { Menu as ChakraMenu } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const ITEM = { h: '8', gap: '2', px: '2!', fontSize: '13px', _icon: { color: 'fg.muted' } } as const;

/** It is rendered in place, not in a portal, so that it stays inside its landmark. */
export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }): ReactNode {
  return (
    <ChakraMenu.Root positioning={{ placement: 'bottom-end', strategy: 'fixed' }} lazyMount unmountOnExit>
      <ChakraMenu.Trigger asChild>{trigger}</ChakraMenu.Trigger>
      <ChakraMenu.Positioner>
        <ChakraMenu.Content minW="52" maxW="72" p="1" borderWidth="1px" borderRadius="l2" boxShadow="md">
          {children}
        </ChakraMenu.Content>
      </ChakraMenu.Positioner>
    </ChakraMenu.Root>
  );
}

export function MenuItem({
  icon,
  label,
  onSelect,
}: {
  icon: ReactNode;
  label: string;
  onSelect(): void;
}): ReactNode {
  return (
    <ChakraMenu.Item value={label} onClick={onSelect} {...ITEM}>
      {icon}
      {label}
    </ChakraMenu.Item>
  );
}

export function MenuSeparator(): ReactNode {
  return <ChakraMenu.Separator borderWidth="0" bg="border" />;
}

interface MenuChoicesProps<Value extends string> {
  label: string;
  choices: { value: Value; label: string; icon?: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
}

export function MenuChoices<Value extends string>({
  label,
  choices,
  value,
  onChange,
}: MenuChoicesProps<Value>): ReactNode {
  return (
    <ChakraMenu.RadioItemGroup value={value} onValueChange={(change) => onChange(change.value as Value)}>
      <ChakraMenu.ItemGroupLabel py="1" fontSize="xs" fontWeight="medium" color="fg.muted">
        {label}
      </ChakraMenu.ItemGroupLabel>
      {choices.map((choice) => (
        <ChakraMenu.RadioItem key={choice.value} value={choice.value} {...ITEM}>
          {choice.icon}
          <ChakraMenu.ItemText>{choice.label}</ChakraMenu.ItemText>
          {choice.value === value && <Check />}
        </ChakraMenu.RadioItem>
      ))}
    </ChakraMenu.RadioItemGroup>
  );
}
