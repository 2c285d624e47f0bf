import { expect, test } from '@playwright/test';
import { candidateAt, newCompany, newInterviewing, timeIn, uniqueEmail, ZoomServer } from '@muster/testing';
import { collectErrors, expectAccessible, openDashboard, press } from './support';

// The browser is in one zone and the account in another. Times belong to the account's.
test.use({ timezoneId: 'America/Los_Angeles' });

test('a recruiter schedules over a conflict, filters, drags, and marks an interview as held', async ({
  page,
}) => {
  const errors = collectErrors(page);
  const { call, user, publishJob, addMember } = await newCompany();
  const [job, sam] = await Promise.all([publishJob(), addMember('interviewer')]);
  const add = async (firstName: string, lastName: string) =>
    (
      await call('POST /applicants', {
        body: { position: { id: job._id }, personalInfo: { firstName, lastName, email: uniqueEmail() } },
      })
    ).data;
  const [tomas] = await Promise.all([add('Tomas', 'Lindqvist'), add('Amara', 'Okafor')]);
  await call('PUT /auth/preferences', { body: { preferences: { timezone: 'Asia/Kolkata' } } });
  // A day that has passed, so that an interview on it can be marked.
  await call('POST /interviews/schedule', {
    body: {
      applicantId: tomas._id,
      interviewerIds: [sam.user._id],
      dateTime: '2026-03-10T10:00:00+05:30',
      duration: 60,
      overrideConflicts: true,
    },
  });
  const dialog = (name: string) => page.getByRole('dialog', { name, exact: true });
  const block = (name: string) => page.getByRole('button', { name: new RegExp(`^${name} · `) });
  const override = page.getByRole('checkbox', { name: 'Schedule it despite the conflicts' });
  const tuesday = page.getByRole('group', { name: 'Tuesday, March 10, 2026' });
  await openDashboard(page, user.email);
  await page.goto('/calendar?view=week&date=2026-03-10');

  await test.step('a conflict must be overridden, for each time anew', async () => {
    await tuesday.locator('[data-time="11:00"]').click();
    const time = page.getByLabel('Interview Time');
    const schedule = page.getByRole('button', { name: 'Schedule', exact: true });
    await expect(time).toHaveValue('2026-03-10T11:00');
    await expect(schedule).toBeDisabled();
    await page.getByRole('combobox', { name: 'Applicant' }).fill('oka');
    await page.getByRole('option', { name: 'Amara Okafor' }).click();
    await expect(page.getByRole('combobox', { name: 'Job Position' })).toHaveValue(job._id);
    await page.getByRole('checkbox', { name: 'Sam Ito' }).check();
    await page.getByRole('checkbox', { name: 'Rita Moreno' }).check();
    await override.check();
    await time.fill('2026-03-10T10:30');
    await expect(dialog('Schedule Interview')).toContainText('Sam Ito has another interview');
    await expect(schedule).toBeDisabled();
    await expectAccessible(page);
    await override.check();
    await schedule.click();
    await expect(page.getByText('Interview scheduled successfully!')).toBeVisible();
    const { data } = await call('GET /interviews');
    expect(data.map(({ startTime }) => startTime)).toEqual([
      '2026-03-10T04:30:00.000Z',
      '2026-03-10T05:00:00.000Z',
    ]);
  });

  await test.step('the two stand side by side, and one is dragged to the next day', async () => {
    await expect(dialog('Schedule Interview')).toBeHidden();
    const [left, right] = [
      await block('Tomas Lindqvist').boundingBox(),
      await block('Amara Okafor').boundingBox(),
    ];
    expect(left.x + left.width).toBeLessThanOrEqual(right.x);
    await expectAccessible(page);

    await block('Amara Okafor').hover({ position: { x: 10, y: 5 } });
    await page.mouse.down();
    const { width } = await tuesday.boundingBox();
    await page.mouse.move(right.x + 10 + width, right.y + 5 + 60, { steps: 5 });
    await expect(page.getByText('11:30 AM', { exact: true })).toBeVisible();
    await page.mouse.up();
    await expect(page.getByLabel('Interview Time')).toHaveValue('2026-03-11T11:30');
    await override.check();
    await press(page, 'Save Changes');
    await expect(block('Amara Okafor')).toHaveAccessibleName(/Mar 11, 11:30/);
  });

  await test.step('the view and the filter outlast a reload', async () => {
    await press(page, 'Month');
    await page.getByRole('combobox', { name: 'Filter by interviewer' }).selectOption('Rita Moreno');
    await page.reload();
    await expect(page.getByRole('table', { name: 'March 2026' })).toContainText('Amara Okafor');
    await expect(block('Tomas Lindqvist')).toHaveCount(0);
  });

  await test.step('it is marked as held', async () => {
    await block('Amara Okafor').click();
    await press(page, 'Mark as held');
    await expect(dialog('Interview with Amara Okafor').getByText('Held', { exact: true })).toBeVisible();
    await dialog('Interview with Amara Okafor').getByRole('button', { name: 'Close' }).click();
    await expect(block('Amara Okafor')).toHaveAccessibleName(/Held$/);
  });

  await test.step('the other is cancelled, and the focus stays in the calendar', async () => {
    await page.getByRole('combobox', { name: 'Filter by interviewer' }).selectOption('All interviewers');
    await block('Tomas Lindqvist').click();
    await press(page, 'Cancel the interview');
    await dialog('Cancel the interview').getByRole('button', { name: 'Cancel the interview' }).click();
    await expect(dialog('Interview with Tomas Lindqvist')).toContainText('Cancelled by the team');
    await expect(page.getByRole('button', { name: 'Find a time' })).toBeVisible();
    await dialog('Interview with Tomas Lindqvist').getByRole('button', { name: 'Close' }).click();
    await expect(page.getByRole('tabpanel', { name: 'Calendar' }).locator(':focus')).toContainText(
      'Amara Okafor',
    );
    await expect(block('Tomas Lindqvist')).toHaveCount(0);
  });

  expect(errors).toEqual([]);
});

test('a recruiter keeps the company’s hours and a colleague’s @slow', async ({ page }) => {
  const errors = collectErrors(page);
  const { call, user, company, addMember } = await newCompany();
  const sam = await addMember('interviewer');
  const params = { companyId: company._id };
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const toggle = (name: string) => page.getByRole('switch', { name, exact: true }).press('Space');
  const tab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  const unsaved = page.getByText('Unsaved changes');
  await openDashboard(page, user.email);
  await page.goto('/calendar?tab=availability&exception=2040-12-24');

  await test.step('hours are edited, and outlast a reload unsaved', async () => {
    await expect(page.getByText('Nothing is sent yet.')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Monday, delete slot 1' })).toBeDisabled();
    await page.getByRole('group', { name: 'Monday' }).getByRole('button', { name: 'Add Time Slot' }).click();
    await field('Monday, start of slot 2').fill('16:00');
    await field('Daily cap').fill('3');
    await page.getByRole('checkbox', { name: 'Sam Ito' }).check();
    await tab('Date Exceptions');
    await toggle('Override Default Schedule');
    await toggle('Available on this date');
    await press(page, 'Repeat on following days');
    await press(page, 'Apply');
    await page.reload();
    await expect(page.getByRole('region', { name: 'Exceptions' })).toContainText(
      'December 25, 2040Unavailable',
    );
  });

  await test.step('an overlap is refused at its field, on the other tab', async () => {
    await press(page, 'Save Changes');
    await expect(field('Monday, start of slot 2')).toBeFocused();
    await expect(field('Monday, start of slot 2')).toHaveAccessibleDescription('This range overlaps another');
    await expectAccessible(page);
    await field('Monday, start of slot 2').fill('20:00');
    await field('Monday, end of slot 2').fill('00:00');
    await press(page, 'Copy Monday to other days');
    await page.getByRole('checkbox', { name: 'Saturday' }).check();
    await press(page, 'Apply');
  });

  await test.step('saving keeps what a colleague changed meanwhile', async () => {
    const friday = { isWorking: false, timeSlots: [] };
    await call('PUT /interviews/availability/:companyId', { params, body: { workingHours: { friday } } });
    await press(page, 'Save Changes');
    await expect(page.getByText('Availability settings saved successfully!')).toBeVisible();
    await expect(unsaved).toBeHidden();
    const late = {
      isWorking: true,
      timeSlots: [{ endTime: '17:00' }, { startTime: '20:00', endTime: '24:00' }],
    };
    expect(
      (await call('GET /interviews/availability/:companyId', { params })).data.availability,
    ).toMatchObject({
      dailyCap: 3,
      autoScheduleWith: [sam.user._id],
      workingHours: { monday: late, friday, saturday: late },
      dateOverrides: { '2040-12-24': { isWorking: false }, '2040-12-25': { isWorking: false } },
    });
  });

  await test.step('a colleague gets hours in a zone of their own', async () => {
    await page.getByRole('combobox', { name: 'Whose hours' }).selectOption('Sam Ito');
    await page.getByRole('radio', { name: 'Set own hours' }).check();
    await page.getByRole('combobox', { name: 'Time zone' }).selectOption('Europe/Berlin');
    await toggle('Tuesday');
    await field('Standing video link').fill('meet.example.com/sam');
    await press(page, 'Save Changes');
    await expect(unsaved).toBeHidden();
    expect((await sam.call('GET /interviews/me')).data).toMatchObject({
      hours: { timeZone: 'Europe/Berlin', workingHours: { tuesday: { isWorking: false } } },
      meetingLink: 'https://meet.example.com/sam',
    });
  });

  await test.step('the week shows those hours on the recruiter’s clocks', async () => {
    await call('PUT /auth/preferences', { body: { preferences: { timezone: 'Asia/Kolkata' } } });
    await page.goto(`/calendar?view=week&date=2040-12-18&interviewerId=${sam.user._id}`);
    const hoursOn = (name: string) => page.getByRole('group', { name }).locator('[data-hours]');
    await expect(hoursOn('Wednesday')).toHaveAttribute('data-hours', '13:30-21:30');
    // Monday evening in Berlin.
    await expect(hoursOn('Tuesday')).toHaveAttribute('data-hours', '00:30-04:30');
  });

  expect(errors).toEqual([]);
});

test('a recruiter offers evening hours, and asks Zoom for a meeting @slow', async ({ page }) => {
  const errors = collectErrors(page);
  const { call, user, offer, untilConcerns, saveAvailability } = await newInterviewing();
  await call('PUT /auth/preferences', { body: { preferences: { timezone: 'Asia/Kolkata' } } });
  await saveAvailability({ zoomSettings: { createAutomatically: false } });
  await (await offer()).askForOtherTimes('Only after work, please');
  const [{ applicantId }] = await untilConcerns('other-times');
  const date = timeIn(3).slice(0, 10);
  await openDashboard(page, user.email);
  await page.goto('/calendar');

  await press(page, 'Find a time');
  await expect(page.getByRole('dialog', { name: 'Schedule Interview' })).toContainText('Only after work');
  await page.getByRole('checkbox', { name: 'Offer only days and hours that I choose' }).check();
  await page.getByLabel('Day 1, date').fill(date);
  await page.getByLabel('Day 1, from').fill('19:00');
  await expect(page.getByLabel('Day 1, until')).toHaveAccessibleDescription('Must be after the start');
  await expect(page.getByRole('button', { name: 'Send Time Slot Options' })).toBeDisabled();
  await page.getByLabel('Day 1, until').fill('20:15');
  await press(page, 'Send Time Slot Options');
  await untilConcerns();
  const { data } = await call('GET /interviews/applicant/:applicantId', { params: { applicantId } });
  const candidate = candidateAt(data.offer.schedulingLink);
  expect((await candidate.view()).body.data.slots).toMatchObject([
    { startsAt: `${date}T13:30:00.000Z` },
    { startsAt: `${date}T14:15:00.000Z` },
  ]);

  await candidate.confirm(1);
  await press(page, 'Amara Okafor');
  const details = page.getByRole('dialog', { name: 'Interview with Amara Okafor' });
  await expect(details).toContainText('There is no video link yet');
  await expect(details.getByRole('button', { name: 'Create Zoom meeting' })).toBeHidden();
  const server = await ZoomServer.start();
  try {
    const zoom = server.newAccount();
    await call('PUT /interviews/zoom', { body: zoom.credentials });
    await press(page, 'Create Zoom meeting');
    await expect(details).toContainText('Zoom does not know the host');
    zoom.addUser(user.email);
    await press(page, 'Try again');
    await expect(details.getByRole('link', { name: 'Join' })).toBeVisible();
    expect(zoom.meetings.size).toBe(1);
  } finally {
    await server.stop();
  }

  expect(errors).toEqual([]);
});

test('an interview that needs attention is marked in the week and the month @slow', async ({ page }) => {
  const { call, user, applicant, schedule } = await newInterviewing();
  await schedule(timeIn(3), { overrideConflicts: true });
  await openDashboard(page, user.email);
  await page.goto(`/calendar?view=week&date=${timeIn(3).slice(0, 10)}`);
  const block = page.getByRole('button', { name: /^Amara Okafor ·/ });
  await expect(block).not.toHaveAccessibleName(/still has an interview/);

  await call('PUT /jobs/:id', { params: { id: applicant.position.jobId }, body: { status: 'closed' } });
  for (const view of ['Week', 'Month']) {
    await press(page, view);
    await expect(block).toHaveAccessibleName(/is closed, but Amara Okafor still has an interview$/);
    await expect(block.locator('.lucide-triangle-alert')).toBeVisible();
  }
});
