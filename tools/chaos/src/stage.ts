import { cleanUp, launch, startSmtp, type Launch, type SmtpServer } from '@muster/harness';
import { ModelServer, type ModelReply } from '@muster/testing/model-server';
import mongoose from 'mongoose';

/** A Muster with its own servers, and the two outside services that it uses. */
export interface Stage {
  url: string;
  muster: Launch;
  /** Those that the launcher gave to the services, with the addresses of this instance's own servers. */
  settings: Record<'MONGODB_URL' | 'NATS_URL' | 'REDIS_URL', string>;
  mongo: mongoose.mongo.MongoClient;
  smtp: SmtpServer;
  model: ModelServer;
}

/** Every resume that the clients send says this. */
export const EVIDENCE = 'Led wound care';

export function judgeKindly({ material }: { material: string }): ModelReply {
  const { requirements } = JSON.parse(material) as { requirements: { number: number }[] };
  const judgements = requirements.map(({ number }) => ({
    requirement: number,
    verdict: 'met',
    quotes: [EVIDENCE],
  }));
  return { output: { judgements } };
}

/** It uses none of the caller's settings, which may name real servers. */
export async function onStage<T>(dataFolder: string, work: (stage: Stage) => Promise<T>): Promise<T> {
  const closings: (() => Promise<unknown>)[] = [];
  try {
    const model = await ModelServer.start();
    closings.push(() => model.stop());
    model.usualReply = judgeKindly;
    const smtp = await startSmtp();
    closings.push(() => smtp.stop());
    const muster = await launch({
      ...model.settings('openai'),
      MUSTER_DATA: dataFolder,
      SMTP_URL: smtp.url,
      AI_TIMEOUT_SECONDS: '5',
      AI_DAILY_CALLS: '1000000',
      MAIL_PER_HOUR: '1000000',
      RATE_LIMIT_FACTOR: '1000',
    });
    closings.push(() => muster.stop());
    await muster.ready();
    const settings = muster.read<Stage['settings']>('environment.json');
    const mongo = new mongoose.mongo.MongoClient(settings.MONGODB_URL);
    closings.push(() => mongo.close());
    return await work({ url: muster.run.url, muster, settings, mongo, smtp, model });
  } finally {
    for (const close of closings.reverse()) await close();
    await cleanUp();
  }
}
