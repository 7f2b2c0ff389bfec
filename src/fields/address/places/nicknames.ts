/** The full name and state of US cities, by the town key of a short name that stands for nothing else there. */
export const NICKNAMES = new Map([
  ["NYC", ["NEW YORK", "NY"]],
  ["NY", ["NEW YORK", "NY"]],
  ["NEWYORKCITY", ["NEW YORK", "NY"]],
  ["BKLYN", ["BROOKLYN", "NY"]],
  ["LA", ["LOS ANGELES", "CA"]],
  ["SF", ["SAN FRANCISCO", "CA"]],
  ["SANFRAN", ["SAN FRANCISCO", "CA"]],
  ["PHILLY", ["PHILADELPHIA", "PA"]],
  ["PHILA", ["PHILADELPHIA", "PA"]],
  ["SLC", ["SALT LAKE CITY", "UT"]],
  ["OKC", ["OKLAHOMA CITY", "OK"]],
  ["ATL", ["ATLANTA", "GA"]],
  ["ABQ", ["ALBUQUERQUE", "NM"]],
  ["MPLS", ["MINNEAPOLIS", "MN"]],
  ["NOLA", ["NEW ORLEANS", "LA"]],
  ["VEGAS", ["LAS VEGAS", "NV"]],
]);
