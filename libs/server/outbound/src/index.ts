export { mayConnect } from './address-rule';
export { OutboundError, type OutboundFailure } from './outbound-error';
export { basicAuthorization, fetchGuarded, type OutboundRequest, type OutboundResponse } from './client';
