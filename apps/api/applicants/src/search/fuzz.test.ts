import { expect } from '@jest/globals';
import { LIMITS } from '@muster/contracts';
import { damaged, fuzz } from '@muster/testing/fuzz';
import mongoose from 'mongoose';
import { conditionOf } from './conditions';
import { matcherOf } from './matches';
import { parseQuery } from './query';

const SEARCHES = [
  '(nurse OR "wound care") AND NOT skill:(C++ OR .NET) name:O’Brien',
  '+49 (30) 123-4567',
  'ada@example.com 看护',
];
const WORDS = [' AND ', ' OR ', 'NOT ', '(', ')', '"', '„', 'name:', '+', '#', '.net'];

fuzz(
  'any search is refused by name, or gives a filter that MongoDB can be sent',
  damaged(SEARCHES, WORDS),
  300,
  (typed) => {
    const search = typed.slice(0, LIMITS.searchCharacters);
    let query;
    try {
      query = parseQuery(search);
    } catch (error) {
      return expect(error).toMatchObject({
        status: 400,
        issues: [{ path: expect.stringMatching(/^search/) }],
      });
    }
    mongoose.mongo.BSON.serialize(conditionOf(query));
    const personalInfo = { firstName: search, lastName: '', email: '', phone: '' };
    for (const { text, spans } of matcherOf(query)({ personalInfo, tags: [], resume: { text: search } }))
      expect(spans.filter(({ start, end }) => !(0 <= start && start < end && end <= text.length))).toEqual(
        [],
      );
  },
);
