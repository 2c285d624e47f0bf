import { fullName } from '@muster/contracts';
import { fold, type Collection } from '@muster/server/database';
import { markCollection } from '../analytics/marks';
import { facetsOf } from '../listing/facets';
import { identityKeysOf } from '../people/identity';
import { searchableOf, SEARCHED_PATHS } from '../search/searchable';
import type { ApplicantDocument, ApplicantRecord } from './applicant';

export function listFieldsOf(applicant: ApplicantRecord): Pick<ApplicantRecord, 'sortName' | 'facets'> {
  return { sortName: fold(fullName(applicant.personalInfo)), facets: facetsOf(applicant) };
}

export function searchFieldsOf(applicant: ApplicantRecord): Partial<ApplicantRecord> {
  const { text, terms } = searchableOf(applicant);
  return { searchText: text, searchTerms: terms, identityKeys: identityKeysOf(applicant) };
}

/** Each save derives the fields and marks the applicant for counting, so that no writer can forget it. */
export function withDerivedFields(collection: Collection): Collection {
  collection.schema.pre('save', function () {
    const applicant = this as unknown as ApplicantDocument;
    applicant.set(listFieldsOf(applicant));
    if (applicant.isNew || applicant.isModified(SEARCHED_PATHS))
      applicant.set({ ...searchFieldsOf(applicant), searchSlot: null });
  });
  collection.schema.post('save', async function () {
    await this.db.model(markCollection.name).create({ applicantId: this._id });
  });
  return collection;
}
