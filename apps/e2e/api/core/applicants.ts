import { expect, test } from '@jest/globals';
import { CARPENTER, eventually, NURSE_JOB, pdfOf, uniqueEmail } from '@muster/testing';
import { ADDRESS, formOf, ID, INSTANT, listWith, NUMBER, TEXT, visitor } from './client';

const EVALUATION = {
  overallScore: { value: NUMBER, calculationMethod: TEXT, reasoning: TEXT },
  categoryScores: listWith({ category: TEXT, score: NUMBER, details: expect.arrayContaining([TEXT]) }),
  confidence: { value: NUMBER, factors: listWith({ factor: TEXT, explanation: TEXT }) },
  evaluationCriteria: { criteria: listWith({ name: TEXT, score: NUMBER, weight: NUMBER }) },
  hiringRecommendation: { reasoning: TEXT, keyFactors: listWith({ factor: TEXT, impact: NUMBER }) },
  contextualFeedback: {
    strengths: listWith({ description: TEXT, category: TEXT }),
    gaps: listWith({ description: TEXT, category: TEXT, importance: TEXT }),
    developmentAreas: listWith({ description: TEXT, area: TEXT, priority: TEXT }),
  },
};

export function applicants(made) {
  const person = { firstName: 'Amara', lastName: 'Okafor', email: uniqueEmail('amara') };
  const application = async (changes = {}) => ({
    body: formOf({
      personalInfo: {
        ...person,
        phoneNumber: '555 0142',
        location: { city: 'Chicago', state: 'IL', country: 'United States' },
      },
      position: { id: made.jobId, title: NURSE_JOB.title, department: 'Nursing' },
      company: made.companyId,
      source: { type: 'direct_application', platform: 'company_website', details: { referrer: '' } },
      resume: await pdfOf(),
      coverLetter: '',
      screeningAnswers: { authorized: 'Yes' },
      ...changes,
    }),
  });

  test('an application is refused with the reason', async () => {
    for (const [changes, reason] of [
      [{ personalInfo: person }, 'required personal information'],
      [{ personalInfo: { ...person, email: 'amara', phoneNumber: '1' } }, 'valid email address'],
      [{ screeningAnswers: {} }, 'required screening questions'],
      [{ resume: '' }, 'upload your resume'],
      [{ resume: new File(['Nurse'], 'resume.txt') }, 'PDF or Word document'],
      [{ resume: new File([Buffer.alloc(5 * 1024 * 1024 + 1)], 'resume.pdf') }, 'less than 5MB'],
    ])
      expect(
        await visitor.refusal('POST /applicants/submit-application', await application(changes)),
      ).toContain(reason);
  });

  test('an application is read, scored and shortlisted', async () => {
    const answer = await visitor.call('POST /applicants/submit-application', await application());
    expect(answer).toMatchObject({ message: TEXT });
    const row = {
      _id: ID,
      createdAt: INSTANT,
      personalInfo: { ...person, phone: '555 0142', location: 'Chicago, IL, United States' },
      position: { title: NURSE_JOB.title, jobId: made.jobId },
      source: { platform: 'company_website' },
      status: { current: 'shortlisted' },
      tags: [],
      aiEvaluation: { overallScore: { value: NUMBER } },
    };
    made.applicant = await eventually(async () => {
      const rows = await made.data('GET /applicants');
      expect(rows).toMatchObject([row]);
      return rows[0];
    });
    const { companyId, jobId } = made;
    expect(await made.data('GET /companies/{}/applicants', { at: companyId })).toMatchObject([row]);
    expect(await made.data('GET /companies/{}/jobs/{}/applicants', { at: [companyId, jobId] })).toMatchObject(
      [row],
    );

    expect(await made.data('GET /applicants/{}', { at: made.applicant._id })).toMatchObject({
      ...row,
      aiEvaluation: EVALUATION,
      resume: {
        url: ADDRESS,
        parseStatus: { status: 'completed' },
        parsedData: {
          experience: [
            {
              title: NURSE_JOB.title,
              company: TEXT,
              startDate: TEXT,
              endDate: TEXT,
              achievements: [TEXT, TEXT],
            },
          ],
          education: [
            { degree: TEXT, field: TEXT, institution: TEXT, graduationDate: TEXT, achievements: [] },
          ],
          skills: listWith({ name: 'Triage' }),
        },
      },
    });
  });

  test('an applicant is rated again, tagged, and given a document', async () => {
    const at = made.applicant._id;
    const rated = await made.data('POST /applicants/{}/recalculate-score', {
      at,
      body: { jobId: made.jobId },
    });
    expect(rated.aiEvaluation).toMatchObject(EVALUATION);

    const tagged = (...tags: string[]) => ({ at, body: { tags } });
    expect((await made.data('PATCH /applicants/{}/tags', tagged('nights'))).tags).toEqual(['nights']);
    for (const [tag, reason] of [
      [' ', 'cannot be empty'],
      ['x'.repeat(51), '50 characters or less'],
      ['nights', 'already exists'],
    ])
      expect(await made.refusal('PATCH /applicants/{}/tags', tagged('nights', tag))).toContain(reason);

    const document = await pdfOf();
    await made.call('POST /applicants/{}/documents', { at, body: formOf({ document }) });
    expect((await made.data('GET /applicants/{}', { at })).documents).toMatchObject([
      { id: ID, name: document.name, size: document.size, uploadDate: INSTANT },
    ]);
  });

  test('an uploaded resume is polled until it has been read, or has failed', async () => {
    const outcomeOf = async (resume: File) => {
      const body = formOf({ resume, jobId: made.jobId });
      const { processorId } = await made.call('POST /applicants/upload-resume', { body });
      return eventually(async () => {
        const answer = await made.call('GET /applicants/resume-status/{}', { at: processorId });
        expect(answer.status).not.toBe('processing');
        return answer;
      });
    };
    expect(await outcomeOf(await pdfOf(CARPENTER))).toMatchObject({
      status: 'completed',
      extracted: { text: expect.stringContaining('Oak Lane Joinery') },
    });
    expect(await outcomeOf(new File(['%PDF-1.4 cut short'], 'cut.pdf'))).toMatchObject({
      status: 'failed',
      message: 'Failed to process resume',
    });
  });

  test('one is added by hand, sent back whole with another status, and deleted', async () => {
    const personalInfo = {
      firstName: 'Noor',
      lastName: 'Haddad',
      email: uniqueEmail(),
      phone: '555 0177',
      location: 'Gary, IN',
    };
    const position = { title: NURSE_JOB.title, jobId: made.jobId };
    const added = await made.data('POST /applicants', {
      body: { personalInfo, position, tags: [{ name: 'fair' }] },
    });
    expect(added).toMatchObject({ personalInfo, position, tags: ['fair'], status: { current: 'new' } });

    const at = added._id;
    const body = { ...added, status: { ...added.status, current: 'reviewing' } };
    expect((await made.data('PUT /applicants/{}', { at, body })).status.current).toBe('reviewing');
    await made.call('DELETE /applicants/{}', { at });
    expect(await made.refusal('GET /applicants/{}', { at })).toMatch(/^404/);
  });
}
