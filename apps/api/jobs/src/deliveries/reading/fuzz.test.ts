import { deliveredDetails } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import { fuzz, reshaped } from '@muster/testing/fuzz';
import { indeedArrival, jobTargetArrival } from './arrivals';

const job = {
  screeningQuestions: [{ id: 'start', type: 'date', question: 'Start?', options: [] }],
  earlierQuestions: [],
};
const shift = { id: 'shift', type: 'select', question: 'Shift?', options: [{ value: 'd', label: 'Days' }] };
const person = {
  fullName: 'Amara Okafor',
  firstName: 'Amara',
  email: 'amara@example.com',
  phoneNumber: '1',
  location: { city: 'Chicago' },
  coverletter: 'Hello',
};
const envelope = {
  id: 'a',
  applicantGuid: 'a',
  appliedOnMillis: 1,
  job: { jobId: 'a' },
  source: { name: 'Board' },
};
const deliveries = reshaped(
  {
    ...envelope,
    applicant: {
      ...person,
      resume: { file: { fileName: 'cv.txt', data: btoa('Amara Okafor, nurse') }, html: '<p>Nurse</p>' },
    },
    screenerQuestionsAndAnswers: {
      questionsAndAnswers: [
        { question: shift, answer: [{ value: 'd' }] },
        { question: { id: 'start', type: 'date', format: 'dd/MM/yyyy' }, answer: '01/02/2027' },
      ],
    },
  },
  {
    ...envelope,
    applicant: {
      ...person,
      resume: {
        json: {
          skills: ['Care'],
          positions: { values: [{ title: 'Nurse', startDateYear: 2019, startDateMonth: 3 }] },
        },
      },
    },
    questions: { questions: [shift], answers: [{ id: 'shift', values: ['d'] }] },
  },
);

fuzz(
  'a delivery of any shape is refused, or gives what the applicants service takes',
  deliveries,
  300,
  (body) => {
    for (const arrivalOf of [indeedArrival, (fields) => jobTargetArrival(fields, 'job', 'digest')]) {
      try {
        deliveredDetails.parse(arrivalOf(body).read(job).details);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  },
);
