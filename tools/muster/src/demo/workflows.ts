import type { WorkflowFields } from '@muster/contracts';
import type { Client } from '@muster/contracts/client';

const WORKFLOWS: Omit<WorkflowFields, 'job'>[] = [
  {
    name: 'Mark the strongest',
    description: 'So that they are called first.',
    trigger: {
      type: 'on_application',
      conditions: [{ field: 'score', operator: 'greater_than', value: 85 }],
    },
    actions: [{ type: 'add_tag', config: { tag: 'Top match' }, delay: 0 }],
    isActive: true,
    tags: ['Screening'],
  },
  {
    name: 'Ask for references',
    description: '',
    trigger: {
      type: 'on_status_change',
      conditions: [{ field: 'status', operator: 'equals', value: 'interview' }],
    },
    actions: [{ type: 'add_tag', config: { tag: 'References due' }, delay: 72 }],
    isActive: true,
    tags: ['Interviews'],
  },
];

export async function ensureWorkflows(recruiter: Client): Promise<void> {
  const { data: existing } = await recruiter('GET /workflows');
  for (const body of WORKFLOWS)
    if (!existing.some(({ name }) => name === body.name)) await recruiter('POST /workflows', { body });
}
