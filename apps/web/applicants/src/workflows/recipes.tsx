import type { WorkflowFields } from '@muster/contracts';
import { Button, Card, List, ListRow, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { BLANK } from './editor/values';
import { useStrings } from './strings';
import { useWords } from './use-words';

function useRecipes(): WorkflowFields[] {
  const t = useStrings();
  const recipes: Pick<WorkflowFields, 'name' | 'trigger' | 'actions'>[] = [
    {
      name: t('recipes.strong'),
      trigger: {
        type: 'on_application',
        conditions: [{ field: 'score', operator: 'greater_than', value: 85 }],
      },
      actions: [{ type: 'add_tag', config: { tag: t('recipes.strongTag') }, delay: 0 }],
    },
    {
      name: t('recipes.invite'),
      trigger: {
        type: 'on_status_change',
        conditions: [{ field: 'status', operator: 'equals', value: 'shortlisted' }],
      },
      actions: [{ type: 'schedule_interview', config: { type: 'phone', duration: 30 }, delay: 2 }],
    },
    {
      name: t('recipes.stale'),
      trigger: {
        type: 'on_days_in_stage',
        days: 7,
        conditions: [{ field: 'status', operator: 'equals', value: 'reviewing' }],
      },
      actions: [{ type: 'add_tag', config: { tag: t('recipes.staleTag') }, delay: 0 }],
    },
    {
      name: t('recipes.weak'),
      trigger: { type: 'on_application', conditions: [{ field: 'score', operator: 'less_than', value: 45 }] },
      actions: [{ type: 'auto_deny', config: {}, delay: 72 }],
    },
  ];
  return recipes.map((recipe) => ({ ...BLANK, ...recipe, isActive: false }));
}

/** Those that no workflow is named after yet. */
export function Recipes({
  taken,
  onChoose,
}: {
  taken: string[];
  onChoose(recipe: WorkflowFields): void;
}): ReactNode {
  const t = useStrings();
  const words = useWords(null);
  const recipes = useRecipes().filter(({ name }) => !taken.includes(name));
  return (
    recipes.length > 0 && (
      <Card flush title={t('recipes.title')} aside={t('recipes.about')}>
        <List>
          {recipes.map((recipe) => (
            <ListRow key={recipe.name} justify="space-between">
              <div>
                <Text fontWeight="medium">{recipe.name}</Text>
                <Text textStyle="detail" color="fg.muted">
                  {words.sentence(recipe)}
                </Text>
              </div>
              <Button
                aria-label={t('recipes.useNamed', { name: recipe.name })}
                onClick={() => onChoose(recipe)}
              >
                {t('recipes.use')}
              </Button>
            </ListRow>
          ))}
        </List>
      </Card>
    )
  );
}
