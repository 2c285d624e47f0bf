import type { ParsedData, ResumeContact } from '@muster/contracts';
import type { Line } from '../layout/line';
import { splitSections } from '../sections/split';
import { readContact } from './contact';
import { readCredentials } from './credentials';
import { readEducation } from './education';
import { readExperience } from './experience';
import { readLanguages } from './languages';
import { readLinks } from './links';
import { readSkills } from './skills';
import { readSummary } from './summary';
import { withKindsGuessed } from './unknown-sections';

export interface Fields {
  text: string;
  personalInfo: ResumeContact;
  parsedData: ParsedData;
}

export function readFields(lines: Line[]): Fields {
  const { sections: headed, text } = splitSections(lines);
  const sections = withKindsGuessed(headed);
  const { name, email, phone, location } = readContact(sections);
  const summary = readSummary(sections);
  const education = readEducation(sections);
  const schoolFirst = education.slice(0, 3).some(({ degree, institution, source }) => {
    const written = text.slice(source?.start, source?.end);
    return degree && institution && written.indexOf(institution) < written.indexOf(degree);
  });
  return {
    text,
    personalInfo: {
      firstName: name?.firstName,
      lastName: name?.lastName,
      email: email?.value,
      phone: phone?.value,
      location: location?.value,
    },
    parsedData: {
      summary: summary?.value,
      experience: readExperience(sections, schoolFirst),
      education,
      skills: readSkills(sections),
      ...readCredentials(sections),
      languages: readLanguages(sections),
      links: readLinks(sections),
      sources: {
        name: name?.source,
        email: email?.source,
        phone: phone?.source,
        location: location?.source,
        summary: summary?.source,
      },
    },
  };
}
