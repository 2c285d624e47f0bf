import { createHash } from 'node:crypto';
import { resumeAsPdf } from '@muster/sample-resumes';
import { APPLYING, type Application } from '../ledger';
import { EVIDENCE } from '../stage';
import type { Company } from './company';

/** One candidate in so many does not try again. */
const GIVES_UP = 4;

/** A new person applies with a PDF of their own. Each is good enough that no rejection holds up their workflows. */
export async function apply({ ledger, visitor, jobId }: Company, number: number): Promise<void> {
  const personalInfo = {
    firstName: 'Amara',
    lastName: `Okafor-${number}`,
    email: `candidate${number}@example.com`,
    phone: `+1 312 555 ${String(number % 10_000).padStart(4, '0')}`,
  };
  const { firstName, lastName, email, phone } = personalInfo;
  const name = `${firstName} ${lastName}`;
  const pdf = await resumeAsPdf({
    name,
    email,
    phone,
    summary: 'Registered nurse with years of adult surgical care.',
    experience: [
      {
        title: 'Registered Nurse',
        company: 'Lakeview General Hospital',
        dates: `Mar ${2010 + (number % 10)} - Present`,
        bullets: [
          `${EVIDENCE} for a surgical ward of ${20 + (number % 30)} beds`,
          'Handled medication administration and patient assessment on every shift',
        ],
      },
    ],
    education: [
      { degree: 'Bachelor of Science in Nursing', institution: 'Prairie State University', year: '2009' },
    ],
    skills: ['Wound care', 'Medication administration', 'Patient assessment'],
  });

  const sha256 = createHash('sha256').update(pdf).digest('hex');
  const application: Application = { email, name, sha256, outcome: 'unsure' };
  ledger.applications.push(application);
  const input = { body: { personalInfo, position: { id: jobId } }, resume: new File([pdf], 'resume.pdf') };
  const { outcome } = await (number % GIVES_UP === 0
    ? visitor.once(APPLYING, input)
    : visitor.insist(APPLYING, input));
  application.outcome = outcome;
}
