/** The oldest browsers that the site supports, by their names in MDN's data. cmake/Site.cmake and src/floor.ts agree. */
export const FLOOR = { chrome: "100", firefox: "115", safari: "15.4", safari_ios: "15.4" };
