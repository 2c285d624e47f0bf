// The least that a list could cost: one process that hands an indexed page from MongoDB straight to the caller.
import fastify from 'fastify';
import mongoose from 'mongoose';

const [mongodbUrl = '', companyId] = process.argv.slice(2);
/** Those that Muster reads for a row of its list. */
const FIELDS =
  'companyId candidateId mergedInto personalInfo jobId jobTitle department status stage stageSince awaitingConfirmation hold version tags language humanReview source parseStatus evaluation.overallScore score sortName createdAt';
const projection = Object.fromEntries(FIELDS.split(' ').map((field) => [field, 1]));

const client = await mongoose.mongo.MongoClient.connect(mongodbUrl);
const applicants = client.db('muster_applicants').collection('applicants');

const server = fastify().get<{ Querystring: { to: string } }>('/', ({ query }) =>
  applicants
    .find({ companyId, createdAt: { $lte: new Date(query.to) } }, { projection })
    .hint({ companyId: 1, createdAt: 1, _id: 1, score: 1, sortName: 1 })
    .sort({ createdAt: -1, _id: -1 })
    .limit(50)
    .toArray(),
);
process.on('disconnect', () => process.exit());
process.send?.(await server.listen({ host: '127.0.0.1', port: 0 }));
