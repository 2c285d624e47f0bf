const field = (label: string) =>
  cy
    .contains('label', new RegExp(`^${label}`))
    .then(([element]) => cy.wrap((element as HTMLLabelElement).control));
const fill = (values: Record<string, string>) =>
  Object.entries(values).forEach(([label, value]) => field(label).type(value));
const press = (name: string) => cy.contains('button:enabled', name).click();

it('goes from signing up to an interview in the calendar', () => {
  const candidateEmail = `amara.${Date.now()}@example.com`;

  cy.visit('/signup');
  fill({
    'First Name': 'Rita',
    'Last Name': 'Moreno',
    Email: `rita.${Date.now()}@example.com`,
    Password: 'Correct-horse-7',
  });
  press('Next');
  fill({ 'Company Name': 'Harbor Clinic', Domain: 'example.com' });
  field('Industry').select('Healthcare');
  field('Company Size').select('11-50');
  for (const step of ['Choose Plan', 'AI Preferences', 'Review & Complete']) {
    press('Next');
    cy.contains('h2', step);
  }
  press('Create account');

  cy.contains('a', 'Write a job').click();
  fill({
    'Job Title': 'Registered Nurse',
    City: 'Chicago',
    State: 'IL',
    'ZIP Code': '60601',
  });
  cy.get('[role=textbox][contenteditable]').type('Wound care on a surgical ward.');
  press('Publish');
  cy.get('input[aria-label="Apply link"]')
    .invoke('val')
    .then((link) => cy.visit(new URL(String(link)).pathname));

  press('Next');
  fill({
    'First Name': 'Amara',
    'Last Name': 'Okafor',
    Email: candidateEmail,
    'Phone Number': '312 555 0142',
  });
  press('Next');
  cy.task<string>('resumeInBase64').then((resume) =>
    cy
      .get('input[type=file]')
      .selectFile(
        { contents: Cypress.Buffer.from(resume, 'base64'), fileName: 'resume.pdf' },
        { force: true },
      ),
  );
  cy.contains('label', 'Yes').click();
  press('Submit Application');
  cy.contains('Application Submitted Successfully!');

  cy.visit('/applicants');
  cy.contains('a', 'Amara Okafor').click();
  cy.contains('Led wound care on a surgical ward');
  press('Schedule Interview');
  press('Send Time Slot Options');

  cy.task<string>('schedulingLinkFor', candidateEmail).then((link) => cy.visit(link));
  press('Select This Time');
  press('Confirm Interview');
  cy.contains('Your interview time has been confirmed!');

  cy.visit('/calendar');
  cy.contains('Amara Okafor').should('be.visible');
});
