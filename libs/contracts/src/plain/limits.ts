const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  resumeBytes: 5 * MEGABYTE,
  resumePages: 50,
  resumeUnpackedBytes: 50 * MEGABYTE,
  resumeReadSeconds: 30,
  imageBytes: 5 * MEGABYTE,
  imageMegapixels: 50,
  jsonBytes: MEGABYTE,
  jsonDepth: 32,
  searchCharacters: 1000,
  sessionDays: 30,
  resetLinkMinutes: 60,
  invitationDays: 7,
  slotsOffered: 300,
  pageSize: 50,
  maxPageSize: 200,
} as const;
