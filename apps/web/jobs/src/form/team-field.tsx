import { useCommonStrings } from '@muster/web/i18n';
import { useUser } from '@muster/web/session';
import { Avatar, Button, Flex, IconButton, Loaded, RowsSkeleton, Select, Stack, Text } from '@muster/web/ui';
import { X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useColleagues, type NamedColleague } from '../colleagues';
import { useStrings } from '../strings';

interface TeamFieldProps {
  value: string[];
  onChange(ids: string[]): void;
}

function Members({
  value,
  onChange,
  colleagues,
}: TeamFieldProps & { colleagues: NamedColleague[] }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const user = useUser();
  // Arrow keys change a closed select at each press, so choosing alone must not add.
  const [chosen, setChosen] = useState('');
  const picker = useRef<HTMLSelectElement>(null);
  const members = colleagues.filter(({ _id }) => value.includes(_id));
  const others = colleagues.filter(({ _id }) => !value.includes(_id));
  const ids = members.map(({ _id }) => _id);

  function change(next: string[]): void {
    onChange(next);
    setChosen('');
    picker.current?.focus();
  }

  return (
    <>
      <Stack as="ul" gap="1" _empty={{ display: 'none' }}>
        {members.map(({ _id, name, avatar, role }) => (
          <Flex as="li" key={_id} align="center" gap="2" minH="8">
            <Avatar name={name} src={avatar} />
            <Text truncate>{name}</Text>
            <Text flex="1 0 auto" textStyle="detail" color="fg.muted">
              {common(`roles.${role}`)}
            </Text>
            {/* A hiring manager who left the team would lose the job that they are saving. */}
            {(_id !== user._id || role !== 'hiring_manager') && (
              <IconButton
                label={t('form.remove', { name })}
                onClick={() => change(ids.filter((id) => id !== _id))}
              >
                <X />
              </IconButton>
            )}
          </Flex>
        ))}
      </Stack>
      <Flex gap="2" maxW="md">
        <Select
          ref={picker}
          aria-label={t('team.colleague')}
          placeholder={t(others.length > 0 ? 'team.choose' : 'team.nobodyLeft')}
          options={others.map(({ _id, name, role }) => ({
            value: _id,
            label: `${name} (${common(`roles.${role}`)})`,
          }))}
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        />
        <Button disabled={!chosen} onClick={() => change([...ids, chosen])}>
          {t('team.add')}
        </Button>
      </Flex>
    </>
  );
}

export function TeamField(props: TeamFieldProps): ReactNode {
  const t = useStrings();
  return (
    <Loaded query={useColleagues()} failure={t('team.failed')} skeleton={<RowsSkeleton rows={1} />}>
      {(colleagues) => <Members {...props} colleagues={colleagues} />}
    </Loaded>
  );
}
