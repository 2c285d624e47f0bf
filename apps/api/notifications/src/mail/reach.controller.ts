import { api, type ReplyOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { settings } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';

const { getReach } = api.notifications;

const LOCAL_HOST = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

@Controller()
export class ReachController {
  @Handles(getReach)
  async get(): Promise<ReplyOf<typeof getReach>> {
    const { TEST_INBOX_URL, PUBLIC_URL } = settings();
    return {
      data: {
        testInboxUrl: TEST_INBOX_URL ?? null,
        linksAreLocal: LOCAL_HOST.test(new URL(PUBLIC_URL).hostname),
      },
    };
  }
}
