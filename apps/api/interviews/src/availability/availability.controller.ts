import {
  api,
  calls,
  type InputOf,
  type InterviewerSettings,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Answers, Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { ExternalCalendars } from '../connections/external-calendars';
import { Availabilities } from './availabilities';
import { Staff } from './staff';

const { get, save, listInterviewers, getOwn, saveOwn, getInterviewer, saveInterviewer } = api.availability;
const { getPreferences, savePreferences } = calls.interviews;

type Profile = ReplyOf<typeof getOwn>;

@Controller()
export class AvailabilityController {
  constructor(
    private readonly availabilities: Availabilities,
    private readonly staff: Staff,
    private readonly calendars: ExternalCalendars,
  ) {}

  @Handles(get)
  async get(): Promise<ReplyOf<typeof get>> {
    return { data: { availability: await this.availabilities.current() } };
  }

  @Handles(save)
  async save({ body }: RequestOf<typeof save>): Promise<ReplyOf<typeof save>> {
    if (body.autoScheduleWith) await this.staff.named(body.autoScheduleWith);
    // Zoom's switches are saved by themselves, which must not start automatic offers.
    const setsAvailability = Object.keys(body).some((key) => key !== 'zoomSettings');
    await this.availabilities.save({ ...body, ...(setsAvailability && { isSaved: true }) });
    return this.get();
  }

  @Handles(listInterviewers)
  async listInterviewers(): Promise<ReplyOf<typeof listInterviewers>> {
    const [members, { timeZone }] = await Promise.all([this.staff.all(), this.availabilities.current()]);
    const userIds = members.map(({ userId }) => userId);
    const [settingsOf, states] = await Promise.all([
      this.availabilities.settingsOf(userIds),
      this.calendars.statesOf(userIds),
    ]);
    return {
      data: members.map((member) => {
        const { hours, meetingLink } = settingsOf(member.userId);
        return {
          ...member,
          timeZone: hours?.timeZone ?? timeZone,
          hasOwnHours: hours !== null,
          hasMeetingLink: meetingLink !== '',
          calendar: states.get(member.userId) ?? 'none',
        };
      }),
    };
  }

  @Handles(getOwn)
  getOwn({ caller }: RequestOf<typeof getOwn>): Promise<Profile> {
    return this.profile(caller.userId);
  }

  @Handles(saveOwn)
  saveOwn({ caller, body }: RequestOf<typeof saveOwn>): Promise<Profile> {
    return this.profile(caller.userId, body);
  }

  @Handles(getInterviewer)
  getInterviewer({ params }: RequestOf<typeof getInterviewer>): Promise<Profile> {
    return this.profile(params.userId);
  }

  @Handles(saveInterviewer)
  saveInterviewer({ params, body }: RequestOf<typeof saveInterviewer>): Promise<Profile> {
    return this.profile(params.userId, body);
  }

  @Answers(getPreferences)
  async getPreferences(): Promise<ReplyOf<typeof getPreferences>> {
    const { defaultMeetingDuration, bufferBetweenMeetings, autoSchedule } = await this.availabilities.rules();
    return { interviewDuration: defaultMeetingDuration, bufferTime: bufferBetweenMeetings, autoSchedule };
  }

  @Answers(savePreferences)
  async savePreferences(changes: InputOf<typeof savePreferences>): Promise<ReplyOf<typeof savePreferences>> {
    const { interviewDuration, bufferTime, autoSchedule } = { ...(await this.getPreferences()), ...changes };
    await this.availabilities.save({
      defaultMeetingDuration: interviewDuration,
      bufferBetweenMeetings: bufferTime,
      autoSchedule,
    });
    return this.getPreferences();
  }

  private async profile(userId: string, changes?: Partial<InterviewerSettings>): Promise<Profile> {
    const [member] = await this.staff.named([userId]);
    if (changes) await this.availabilities.saveSettingsOf(userId, changes);
    const settingsOf = await this.availabilities.settingsOf([userId]);
    return { data: { ...settingsOf(userId), ...found(member, 'MEMBER_NOT_FOUND') } };
  }
}
