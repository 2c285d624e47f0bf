import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { dataFolderOf, lockOf } from '../../bin/lib/instance.js';
import { lockHolder } from '../../bin/lib/lock.js';
import { SERVERS } from '../servers';
import type { Environment } from '../servers/server';
import { runningEnvironment } from '../settings/of-instance';
import { readJson } from '../system/files';
import { checkFolder, TEMPORARY_LIMITS } from './disk';
import { about, note, warning, type Finding, type Verdict } from './finding';
import { checkModel } from './model';
import { checkProgram, faultFrom, obstaclesToStart } from './next-start';
import { checkServers, SERVER_SUBJECTS, type ServerSetting } from './servers';
import { checkGateway, judgeServices, surveyServices, type Survey } from './services';
import { judgeSettings, readSettings, type Reading } from './settings';

const itsLog = (name: string): string => `the log of ${name}`;

/** Each server at its URL, or else the program that Muster would run for it. */
async function checkEveryServer({ given, refused }: Reading, signal: AbortSignal): Promise<Finding[]> {
  const settings = Object.keys(SERVER_SUBJECTS) as ServerSetting[];
  const findings = await checkServers(settings, given);
  const inOrder = settings.map(async (setting) => {
    const subject = SERVER_SUBJECTS[setting];
    const local = SERVERS.find((server) => server.setting === setting);
    return local && !given[setting] && !refused.includes(setting)
      ? about(subject, await checkProgram(local, signal))
      : findings.filter((finding) => finding.subject === subject);
  });
  return (await Promise.all(inOrder)).flat();
}

async function checkLaunched(folder: string, survey: Survey | undefined): Promise<Finding[]> {
  const logOf = (name: string): string => path.join(folder, 'logs', `${name}.log`);
  const run = readJson(path.join(folder, 'run.json'), z.object({ url: z.string() }), 'Start Muster again.');
  if (!run) return about('Muster', warning('It is starting or stopping', 'Ask again in a moment.'));
  return [
    ...about('Services', ...(survey ? judgeServices(survey, logOf) : [])),
    ...about('Gateway', await checkGateway(run.url, 'HOST and PORT', logOf('gateway'))),
  ];
}

/** For services that run elsewhere, as in containers. */
async function checkDeployed({ PUBLIC_URL }: Environment, survey: Survey): Promise<Finding[]> {
  const gateway: Verdict = PUBLIC_URL
    ? await checkGateway(PUBLIC_URL, 'PUBLIC_URL', itsLog('the gateway'))
    : note('Not checked, since PUBLIC_URL is not set');
  return [
    ...about('Services', ...judgeServices(survey, itsLog)),
    // A public address need not be reachable from inside its own network.
    ...about('Gateway', gateway.mayPass ? { ...gateway, level: 'warning' } : gateway),
  ];
}

async function checkStopped(environment: NodeJS.ProcessEnv, hasRunHere: boolean): Promise<Finding[]> {
  const folder = dataFolderOf(environment);
  const state = hasRunHere
    ? note(
        `It is not running on ${folder}`,
        '"muster start" starts it. Ask again then, to check the services too.',
      )
    : note(
        `It has never run on ${folder}`,
        '"muster start" starts it. For one that runs elsewhere, set MUSTER_DATA or its URLs.',
      );
  return about('Muster', state, ...(await obstaclesToStart(environment)));
}

/** Checks the Muster that is running on MUSTER_DATA with the settings that it was given, or else this environment. */
export async function examine(own: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Finding[]> {
  const folder = dataFolderOf(own);
  const dataDisk = checkFolder(folder, 'MUSTER_DATA');
  let isLaunched: boolean;
  let launched: Environment | undefined;
  try {
    isLaunched = lockHolder(lockOf(folder)) !== undefined;
    launched = runningEnvironment(own);
  } catch (error) {
    return about('Disk', dataDisk.level === 'fault' ? dataDisk : faultFrom(error));
  }

  const reading = readSettings(launched ?? own);
  const { given } = reading;
  const servers = await checkEveryServer(reading, signal);
  const survey = given.NATS_URL ? await surveyServices(given.NATS_URL) : undefined;
  const model = reading.refused.some((name) => name.startsWith('AI_')) ? [] : [await checkModel(given)];

  const hasRunHere = existsSync(path.join(folder, 'logs'));
  const isDeployed = !isLaunched && survey && (survey.answering.length > 0 || (survey.hasRun && !hasRunHere));
  const keepsData = SERVERS.some(({ name, setting }) =>
    isLaunched ? existsSync(path.join(folder, name)) : !given[setting],
  );
  const processes = isLaunched
    ? await checkLaunched(folder, survey)
    : isDeployed
      ? await checkDeployed(given, survey)
      : keepsData || hasRunHere || survey
        ? await checkStopped(own, hasRunHere)
        : about('Services', note('Not checked, since NATS cannot be reached'));
  return [
    ...about('Settings', ...judgeSettings(reading, own)),
    ...servers,
    ...processes,
    ...about('Model', ...model),
    ...about(
      'Disk',
      ...(keepsData && !isDeployed ? [dataDisk] : []),
      checkFolder(tmpdir(), 'TMPDIR', TEMPORARY_LIMITS),
    ),
  ];
}
