export interface Link {
  keptId: string;
  mergedId: string;
}

/** For each candidate that the merges name, the one who stands for their person. Merges are given oldest first. */
export function personsOf(merges: Link[]): Map<string, string> {
  const persons = new Map<string, string>();
  for (const { keptId, mergedId } of merges) {
    const [kept, merged] = [persons.get(keptId) ?? keptId, persons.get(mergedId) ?? mergedId];
    persons.set(keptId, kept).set(mergedId, merged);
    for (const [candidateId, person] of persons) if (person === merged) persons.set(candidateId, kept);
  }
  return persons;
}

export const personIdOf = ({
  candidateId,
  mergedInto,
}: {
  candidateId: string;
  mergedInto?: string;
}): string => mergedInto ?? candidateId;

export const applicationsOf = (personIds: string[]): object => ({
  $or: [{ candidateId: { $in: personIds } }, { mergedInto: { $in: personIds } }],
});
