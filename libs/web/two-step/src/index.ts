export { Enrolment } from './enrolment';
export { ProofForm } from './proof-form';
export { RecoveryCodes } from './recovery-codes';
