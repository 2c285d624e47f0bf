import { Grid, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { VideoCard } from '../video/video-card';
import { CalendarsCard } from './calendars-card';
import { FeedCard } from './feed-card';

export function ConnectionsTab(): ReactNode {
  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}
      gap="4"
      alignItems="start"
    >
      <Stack gap="4">
        <CalendarsCard />
        <FeedCard />
      </Stack>
      <Stack gap="4">
        <VideoCard />
      </Stack>
    </Grid>
  );
}
