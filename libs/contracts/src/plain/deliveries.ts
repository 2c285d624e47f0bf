import { TEST_SOURCE_TYPE } from './boards';
import { sourceName } from './sources';

/** The `source.type` of an application that a provider delivered, by the provider's board. */
export const DELIVERED_SOURCE_TYPES = { indeed: 'indeed_apply', jobtarget: 'jobtarget_apply' } as const;
export type DeliveryProvider = keyof typeof DELIVERED_SOURCE_TYPES;

export const isTestSource = ({ type }: { type: string }): boolean => type === TEST_SOURCE_TYPE;

/** It was filled in on a board's own form, or imitates one that was. */
export const isDeliveredSource = (source: { type: string }): boolean =>
  isTestSource(source) || Object.values<string>(DELIVERED_SOURCE_TYPES).includes(source.type);

/** Whose figures an applicant counts in. JobTarget's come from many sites, but are paid for at JobTarget. */
export const boardOf = ({ type, platform }: { type: string; platform: string }): string =>
  type === DELIVERED_SOURCE_TYPES.jobtarget ? 'jobtarget' : sourceName(platform);
