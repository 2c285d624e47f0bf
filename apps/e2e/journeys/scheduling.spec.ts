import { expect, type Page, test } from '@playwright/test';
import {
  candidateAt,
  invitationIn,
  mailTo,
  newInterviewing,
  schedulingLinkIn,
  timeIn,
  windowIn,
} from '@muster/testing';
import { collectErrors, expectAccessible, expectHeading, openDashboard, press } from './support';

const PHONE = { width: 360, height: 740 };

test.use({ viewport: PHONE, timezoneId: 'America/New_York' });

const hourIn = (timeZone: string, date: string) =>
  Number(new Date(`${date}T12:00Z`).toLocaleString('en-GB', { timeZone, hour: 'numeric' }));

const hoursApart = (days: number) =>
  hourIn('Europe/Berlin', windowIn(days).date) - hourIn('America/New_York', windowIn(days).date);

/** The Friday before and the Monday after the next Sunday on which only one of the two cities changes its clocks. */
function daysAroundChange() {
  const sunday = Array.from({ length: 400 }, (_, index) => index + 7).find(
    (days) => hoursApart(days - 1) === 6 && hoursApart(days) === 5,
  );
  if (!sunday) throw new Error('Berlin and New York now change their clocks together');
  return [windowIn(sunday - 2).date, windowIn(sunday + 1).date];
}

const longDate = (date: string) =>
  new Date(date).toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' });

const slotAt = (page: Page, time: string) =>
  page
    .getByRole('listitem')
    .filter({ hasText: new RegExp(`^${time}`) })
    .getByRole('button', { name: 'Select This Time' });

test('a candidate in New York books, moves and cancels with a panel in Berlin, while only one has changed clocks', async ({
  page,
}) => {
  const errors = collectErrors(page);
  const { user, applicant, addMember, offer, untilConcerns } = await newInterviewing({
    timeZone: 'Europe/Berlin',
  });
  const sam = await addMember('interviewer');
  const { email } = applicant.personalInfo;
  const [friday, monday] = daysAroundChange();
  await offer({
    availableSlots: [friday, monday].map((date) => ({ date, startTime: '15:00', endTime: '19:00' })),
    interviewerIds: [user._id, sam.user._id],
    staffing: 'panel',
    notes: 'Doubts about nights',
    videoLink: 'https://meet.example.com/ward',
  });
  const pickDay = (date: string) => page.getByRole('button', { name: longDate(date) }).click();
  const uids = new Set();

  /** All three are told of 15:00 in Berlin, each by their own clock. */
  async function expectMails(subject: RegExp, { date, inNewYork, ...event }) {
    for (const address of [email, user.email, sam.user.email]) {
      const mail = await mailTo(address, subject);
      const invitation = await invitationIn(mail);
      const [time, zone] =
        address === email ? [inNewYork, 'AM \\(America/New.York'] : ['3:00', 'PM \\(Europe/Berlin'];
      expect(mail.Text).toMatch(new RegExp(`When: ${longDate(date)}\\D+${time}.*${zone}`));
      expect(invitation).toMatchObject(event);
      expect(new Date(invitation.start).toLocaleString('sv', { timeZone: 'Europe/Berlin' })).toBe(
        `${date} 15:00:00`,
      );
      const hasNotes = /Doubts/.test(mail.Text + mail.HTML + invitation.description + invitation.text);
      expect(hasNotes).toBe(address !== email && event.method === 'REQUEST');
      uids.add(invitation.uid);
    }
    expect(uids.size).toBe(1);
  }

  await test.step('the same Berlin hours begin at 9:00 on Friday and at 10:00 on Monday', async () => {
    await page.goto(schedulingLinkIn(await mailTo(email, /^Choose a time/)));
    await expect(page.getByText('Times are shown in Eastern Time (America/New York)')).toBeVisible();
    await expect(page.getByRole('listitem').first()).toContainText(/^9:00.AM – 9:30.AM/);
    await pickDay(monday);
    await expectHeading(page, longDate(monday));
    await expect(page.getByRole('listitem').first()).toContainText(/^10:00.AM – 10:30.AM/);
    await expectAccessible(page);
  });

  await test.step('a double tap on a time books nothing, and one on Confirm books once', async () => {
    await slotAt(page, '10:45').dblclick();
    await expect(page.getByRole('dialog', { name: 'Book this time?' })).toContainText('10:45');
    await press(page, 'Back');
    await expect(slotAt(page, '10:45')).toBeFocused();
    await slotAt(page, '10:00').click();
    await page.getByRole('button', { name: 'Confirm Interview' }).dblclick();
    await expect(page.getByRole('heading', { name: 'Your interview is booked' })).toBeFocused();
    await expect(page.getByText('Rita Moreno, Sam Ito')).toBeVisible();
    await expect(page.getByRole('link', { name: 'https://meet.example.com/ward' })).toBeVisible();
    await expectAccessible(page);
    await expectMails(/^Interview (confirmed|booked)/, {
      date: monday,
      inNewYork: '10:00',
      method: 'REQUEST',
      sequence: 0,
    });
  });

  await test.step('they move it to before the change', async () => {
    await page.goto(schedulingLinkIn(await mailTo(email, /^Interview confirmed/)));
    await press(page, 'Move Interview');
    await pickDay(friday);
    await slotAt(page, '9:00').click();
    await press(page, 'Confirm New Time');
    await expectHeading(page, 'Your interview has a new time');
    await expectMails(/^Interview moved/, {
      date: friday,
      inNewYork: '9:00',
      method: 'REQUEST',
      sequence: 1,
    });
  });

  await test.step('and cancel it, with a note', async () => {
    await press(page, 'Cancel Interview');
    await page.getByLabel('Note for the hiring team').fill('I am <ill>');
    await expectAccessible(page);
    await press(page, 'Yes, Cancel It');
    await expectHeading(page, 'This interview is cancelled');
    await expectMails(/^Interview cancelled/, {
      date: friday,
      inNewYork: '9:00',
      method: 'CANCEL',
      status: 'CANCELLED',
      sequence: 2,
    });
    expect(await untilConcerns('candidate-cancelled')).toMatchObject([{ note: 'I am <ill>' }]);
  });

  expect(errors).toEqual([]);
});

test('a candidate who loses a time asks for others, the recruiter answers, and they book in a zone of their choice @slow', async ({
  page,
  context,
  browser,
}) => {
  const { user, applicant, enter, offer } = await newInterviewing();
  const { email } = applicant.personalInfo;
  const availableSlots = [windowIn(3, '14:00', '16:00')];
  const first = await offer({ availableSlots });
  const rival = await offer({ availableSlots, applicantId: (await enter({ firstName: 'Bo' }))._id });
  const recruiter = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await openDashboard(recruiter, user.email);
  await recruiter.goto('/calendar');

  await test.step('the zone that they choose moves the day, and outlasts a reload', async () => {
    await page.goto(first.schedulingLink);
    await press(page, 'Change time zone');
    await page.getByRole('searchbox', { name: 'Search by city or zone' }).fill('brisb');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Australia/Brisbane' }).click();
    await page.reload();
    await expectHeading(page, longDate(windowIn(4).date));
  });

  await test.step('someone else is quicker', async () => {
    await slotAt(page, '12:00').click();
    await rival.confirm(0);
    await press(page, 'Confirm Interview');
    await expect(page.getByText('That time is no longer free. Please choose another.')).toBeVisible();
    await expect(page.getByRole('listitem')).toHaveText([/^12:45/, /^1:30/]);
  });

  await test.step('their note outlasts a dead line, and reaches the recruiter', async () => {
    await press(page, 'Request Different Times');
    await page.getByLabel('Which days and times suit you?').fill('Daytime <only>');
    await context.setOffline(true);
    await press(page, 'Send Request');
    await expect(page.getByText('Failed to request new times.')).toBeVisible();
    await context.setOffline(false);
    await press(page, 'Try again');
    await expect(page.getByText('Your request for new time slots has been sent.')).toBeVisible();

    await expect(recruiter.getByText('Amara Okafor asked for different times')).toBeVisible();
    await expect(recruiter.getByText('Daytime <only>')).toBeVisible();
    const zone = 'Their time zone: Australia/Brisbane';
    await expect(recruiter.getByText(zone)).toBeVisible();
    await press(recruiter, 'Find a time');
    await expect(recruiter.getByRole('dialog', { name: 'Schedule Interview' })).toContainText(zone);
    await press(recruiter, 'Send Time Slot Options');
    await expect(recruiter.getByText('Daytime <only>')).toHaveCount(0);
    await page.reload();
    await expect(page.getByText('This link is either invalid or has expired.')).toBeVisible();
  });

  await test.step('the new link books, and the mail is in the chosen zone', async () => {
    const newestLink = async () => schedulingLinkIn(await mailTo(email, /^Choose a time/));
    await expect.poll(newestLink).not.toBe(first.schedulingLink);
    const link = await newestLink();
    await page.goto(`${link}?timeZone=Australia/Brisbane`);
    await page.getByRole('button', { name: 'Select This Time' }).last().click();
    await press(page, 'Confirm Interview');
    await expect(page.getByText('It will follow by email')).toBeVisible();
    expect((await mailTo(email, /^Interview confirmed/)).Text).toContain('(Australia/Brisbane)');

    await candidateAt(link).cancel();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expectHeading(page, 'This interview is cancelled');
  });
  await recruiter.close();
});

test.describe('in German', () => {
  test.use({ locale: 'de-AT', timezoneId: 'Asia/Kathmandu' });

  test('a cancellation after the notice is refused, and the interview stands', async ({ page }) => {
    const { applicant, schedule, saveAvailability } = await newInterviewing();
    const { candidate } = await schedule(timeIn(2, '10:00'));
    await page.goto(schedulingLinkIn(await mailTo(applicant.personalInfo.email, /^Interview confirmed/)));
    await expect(page.getByText('15:45 – 16:15')).toBeVisible();
    await press(page, 'Gespräch absagen');
    await saveAvailability({ changeNotice: 3 * 24 * 60 });
    await press(page, 'Ja, absagen');

    await expect(page.getByText('Dieses Gespräch lässt sich hier nicht mehr ändern.')).toBeVisible();
    await expectHeading(page, 'Ihr Gespräch ist gebucht');
    await expect(page.getByRole('button', { name: /^Gespräch (absagen|verschieben)/ })).toHaveCount(0);
    expect((await candidate.view()).body.data.status).toBe('booked');
  });
});
