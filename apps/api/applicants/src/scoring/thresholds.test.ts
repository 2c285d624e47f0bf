import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { moveAfterScoring } from './thresholds';

const policy = {
  automatchThreshold: 70,
  autoRejectThreshold: 30,
  enableAutoApprove: true,
  enableAutoReject: true,
};
const statusFor = (
  value,
  { confidence = 90, missedGates = [], humanReview = false, knockOut = false, ...changes } = {},
) =>
  moveAfterScoring(
    {
      evaluation: { overallScore: { value }, confidence: { value: confidence }, missedGates },
      humanReview,
      screeningAnswers: [{ question: 'Nights?', knockOut }],
    },
    { ...policy, ...changes },
  ).to;

const score = fc.integer({ min: 0, max: 1000 }).map((tenths) => tenths / 10);
const forEveryScore = (check) => fc.assert(fc.property(score, check), { seed: 1 });

test('a score must pass a threshold, not just reach it', () => {
  expect([29.9, 30, 70, 70.1].map((value) => statusFor(value))).toEqual([
    'rejected',
    'reviewing',
    'reviewing',
    'shortlisted',
  ]);
});

test('low confidence, a request for human review, or both switches off, always leaves the decision to a person', () => {
  forEveryScore((value) => {
    expect(statusFor(value, { confidence: 49 })).toBe('reviewing');
    expect(statusFor(value, { humanReview: true })).toBe('reviewing');
    expect(statusFor(value, { enableAutoApprove: false, enableAutoReject: false })).toBe('reviewing');
  });
});

test.each([{ missedGates: ['Too few years.'] }, { knockOut: true }])(
  '%j blocks shortlisting and never causes a rejection',
  (obstacle) => {
    forEveryScore((value) => {
      expect(statusFor(value, obstacle)).toBe(statusFor(value) === 'rejected' ? 'rejected' : 'reviewing');
    });
  },
);
