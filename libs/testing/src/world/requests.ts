import { uniqueEmail, windowIn } from '../hiring';
import { timeIn } from '../interviewing';
import { stack } from '../stack';
import { archive, calendar, hook, identityProvider, picture, resume, rule, table } from './things';

const wording = { subject: 'Hello', sections: [{ type: 'content', content: 'Hello' }] };

function bodyFor({ id, method }, ids) {
  const bodies = {
    'applicants.submit': {
      personalInfo: { firstName: 'Ida', lastName: 'Lind', email: uniqueEmail(), phone: '312 555 0142' },
      position: { id: ids.jobId },
    },
    'jobs.create': { title: 'Porter', description: 'Move patients' },
    'jobs.createWithDistribution': { title: 'Porter', description: 'Move patients' },
    'jobs.preview': { title: 'Porter', description: 'Move patients' },
    'jobs.generateContent': { field: 'description', jobTitle: 'Porter' },
    'jobs.saveDefaultPipeline': { pipeline: [] },
    'jobs.renameSite': { slug: `site-${ids.companyId}` },
    'jobs.publish': { jobId: ids.jobId, selectedBoards: ['glassdoor'] },
    'jobs.addJobBoard': { name: 'Campus' },
    'jobs.setJobBoardAccount': { accountId: '1234' },
    'jobs.saveCredentials': { id: 'client', secret: 'secret' },
    'jobs.completeIndeedAuth': { code: 'code', state: 'state' },
    'jobs.validateIndeedXml': { xmlContent: '<source/>' },
    'jobs.validateIndeedQuestions': { questionsJson: [] },
    'jobs.sendIndeedApplication': { postUrl: `${stack().url}/api/health`, applicationData: {} },
    'jobs.generateIndeedSignature': { payload: '{}', secret: 'secret' },
    'jobs.setBudget': { monthlyBudget: 100 },
    'jobs.addExpense': { board: 'indeed', amount: 5 },
    'applicants.correct': { summary: 'Surgical nurse' },
    'applicants.overrule': { verdict: null },
    'applicants.update': { status: { current: 'offer' } },
    'applicants.create': { personalInfo: { firstName: 'Ida' }, position: { jobId: ids.jobId } },
    'applicants.setTags': { add: ['Nights'] },
    'applicants.saveView': { name: 'Best', query: 'sort=-score' },
    'applicants.startBulk': { action: { kind: 'export' }, ids: [ids.applicantId] },
    'applicants.createWorkflow': { name: 'Walk', ...rule },
    'applicants.dryRunWorkflow': rule,
    'applicants.saveFairnessSettings': { asksSelfIdentification: true },
    'applicants.startAuditorExport': { year: 2030 },
    'applicants.savePolicy': { confirm: false },
    'applicants.holdCompany': { reason: 'A claim' },
    'applicants.holdPerson': { reason: 'A claim' },
    'applicants.recordRequest': { email: ids.askerEmail, kind: 'erasure' },
    'applicants.extendRequest': { reason: 'Many files' },
    'applicants.declineRequest': { reason: 'A claim' },
    'applicants.addNote': { text: 'Called' },
    'applicants.editNote': { text: 'Called twice' },
    'applicants.dismissDuplicate': { applicantId: ids.namesakeId },
    'applicants.mergePeople': { applicantId: ids.namesakeId },
    'applicants.addPastCandidate': { applicantId: ids.pastId },
    'interviews.offerSlots': { applicantId: ids.applicantId },
    'interviews.schedule': { applicantId: ids.applicantId, dateTime: timeIn(5) },
    'interviews.findTimes': { applicantId: ids.applicantId },
    'interviews.findConflicts': { applicantId: ids.applicantId, dateTime: timeIn(5) },
    'interviews.recordOutcome': { status: 'scheduled' },
    'interviews.connectCalendar': calendar,
    'interviews.saveZoom': { accountId: 'account', clientId: 'client', clientSecret: 'secret' },
    'interviews.moveBooking': { slotIndex: 0 },
    'interviews.confirmSlot': { slotIndex: 0 },
    'notifications.saveTemplate': { key: 'walk', ...wording },
    'notifications.previewTemplate': wording,
    'notifications.sendTestMail': wording,
    'notifications.sendMessage': { content: 'Hello' },
    'notifications.sendMailing': { content: 'Hello', applicantIds: [ids.applicantId] },
    'notifications.fileTrayItem': { applicantId: ids.applicantId },
    'notifications.createWebhook': hook,
    'auth.invite': { email: uniqueEmail(), role: 'recruiter' },
    'auth.createApiKey': { name: 'Walk', role: 'recruiter' },
    'auth.saveIdentityProvider': identityProvider.settings,
    'auth.changeRole': { role: 'recruiter' },
  };
  return method === 'GET' ? undefined : (bodies[id] ?? {});
}

/** A request that names the given records wherever the endpoint takes an id. */
export function usualRequest(endpoint, ids) {
  const id = endpoint.path.startsWith('/job') ? ids.jobId : ids.applicantId;
  const values = {
    ...ids,
    id,
    ...(endpoint.method === 'DELETE' && { itemId: ids.spareItemId }),
    ...(endpoint.id === 'jobs.setJobBoardAccount' && { board: 'linkedin' }),
    ...(/chooseForImport|discardImport/.test(endpoint.id) && { importId: ids.waitingImportId }),
    ...(endpoint.id === 'applicants.fulfilRequest' && { requestId: ids.copyRequestId }),
    kind: 'indeed-apply',
    provider: 'indeed',
    date: windowIn(3).date,
    key: 'rejection',
    stageId: 'interview',
    token: 'unknown',
    signature: 'unknown',
    name: 'unknown',
    slug: 'unknown',
  };
  const params = Object.fromEntries(
    [...endpoint.path.matchAll(/:(\w+)/g)].map(([, name]) => {
      if (!(name in values)) throw new Error(`Teach usualRequest the parameter "${name}"`);
      return [name, values[name]];
    }),
  );
  const query =
    {
      'applicants.listBehind': { figure: 'applied' },
      'gateway.export-figure': { figure: 'applied' },
      'jobs.recommendBoards': { jobId: ids.jobId },
      'jobs.completeIndeedAuthByQuery': { code: 'code', state: 'state' },
    }[endpoint.id] ?? {};
  const files = { resume, anyResume: resume, document: resume, archive, import: table };
  const file = endpoint.upload && (files[endpoint.upload] ?? new File([picture], 'picture.png'));
  return { params, query, body: bodyFor(endpoint, ids), file };
}
