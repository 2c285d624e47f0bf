import type { Feature } from '@muster/server/service';
import { Checking } from './checking';
import { draftCollection, importCollection } from './import';
import { ImportsController } from './imports.controller';
import { problemCollection, Problems, refusedFileCollection } from './problems';
import { ImportedResumes } from './resumes';
import { Running } from './running';
import { Tidying } from './tidying';
import { Triage } from './triage';
import { Undoing } from './undoing';
import { UploadedFiles } from './uploaded-files';
import { ImportWriter } from './writer';

export const importing: Feature = {
  collections: [importCollection, draftCollection, problemCollection, refusedFileCollection],
  controllers: [ImportsController],
  providers: [
    Checking,
    ImportedResumes,
    ImportWriter,
    Problems,
    Running,
    Tidying,
    Triage,
    Undoing,
    UploadedFiles,
  ],
};
