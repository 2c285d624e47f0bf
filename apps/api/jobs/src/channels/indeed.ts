import { indeedDeliveryUrl, indeedQuestionsUrl } from '../providers/addresses';
import type { Advert } from './advert';
import type { Channel } from './channel';
import { need, needAddress, needContact } from './needs';
import { elements, isoTime } from './xml';

const APPLY_CHARACTERS = 50;
const DESCRIPTION_BYTES = 65_000;

// Indeed's reference names only the first two job types; `Hybrid remote` is from other people's feeds.
const JOB_TYPES = {
  'full-time': 'fulltime',
  'part-time': 'parttime',
  contract: 'contract',
  temporary: 'temporary',
  internship: 'internship',
};
const REMOTE_TYPES = { onsite: undefined, remote: 'Fully remote', hybrid: 'Hybrid remote' };

/** By UTF-16 units, the stricter way to count, without halving a character. */
const cut = (text: string): string =>
  text
    .slice(0, APPLY_CHARACTERS)
    .replace(/\p{Cs}$/u, '')
    .trim();

/** Indeed wants literal characters. What would then read as markup stays an entity. */
const literal = (html: string): string => html.replace(/&amp;(?![#\w]\w)/g, '&').replaceAll('&gt;', '>');

function applyData(advert: Advert, apiToken: string): string {
  const values = {
    apiToken,
    jobId: advert.id,
    jobTitle: cut(advert.title),
    jobCompanyName: cut(advert.company.name),
    jobLocation: cut(`${advert.city}, ${advert.state} ${advert.postalCode}`),
    jobUrl: advert.url,
    postUrl: indeedDeliveryUrl(advert.company.id),
    questions: indeedQuestionsUrl(advert.id),
    phone: 'required',
    resume: 'required',
    coverletter: 'optional',
    name: 'firstlastname',
  };
  const named = Object.entries(values).map(([name, value]): [string, string] => [
    `indeed-apply-${name}`,
    value,
  ]);
  return String(new URLSearchParams(named));
}

export const indeed: Channel = {
  id: 'indeed',
  name: 'Indeed',
  kind: 'feed',
  source: 'Indeed',
  steps: ['sign-agreement', 'send-feed', 'connect-instead'],
  lacks: (advert) => [
    ...needAddress(advert),
    ...needContact(advert),
    ...need('shorter-description', advert.size.bytes <= DESCRIPTION_BYTES, DESCRIPTION_BYTES),
  ],
  feed: {
    root: ['source'],
    head: ({ name, url }) => elements({ publisher: name, publisherurl: url }),
    job: (advert, { applyToken }, updatedAt) =>
      elements({
        job: {
          title: advert.title,
          date: isoTime(advert.publishedAt),
          referencenumber: advert.id,
          requisitionid: advert.id,
          url: advert.url,
          company: advert.company.name,
          sourcename: advert.company.name,
          city: advert.city,
          state: advert.state,
          country: advert.country,
          postalcode: advert.postalCode,
          streetaddress: advert.street,
          email: advert.contact.email,
          description: literal(advert.html),
          salary: advert.pay?.text,
          education: advert.education,
          experience: advert.experience,
          jobtype: JOB_TYPES[advert.type],
          category: advert.department,
          expirationdate: advert.closingDate,
          lastactivitydate: isoTime(updatedAt),
          remotetype: REMOTE_TYPES[advert.workType],
          'indeed-apply-data': applyToken && advert.easyApply ? applyData(advert, applyToken) : undefined,
        },
      }),
  },
};
