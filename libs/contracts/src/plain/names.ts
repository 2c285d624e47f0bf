/** Either part may be missing, as for an upload whose resume gives no name. */
export const fullName = ({
  firstName = '',
  lastName = '',
}: {
  firstName?: string;
  lastName?: string;
}): string => `${firstName} ${lastName}`.trim();
