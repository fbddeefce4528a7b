export const LOCATION_LIMITS = {
  nameLength: 100,
  depth: 5,
  siblings: 1_000,
  total: 5_000,
} as const;

/** Between the names in a location's full name: "East › Boston". */
export const PATH_SEPARATOR = ' › ';
