import { wordList } from "./word-list.js";

/** Particles that are written in lower case ahead of the family name. */
export const LOWER_CASE_PARTICLES = wordList(`
  van von vom der den ter ten te zu zum zur de del da das do dos du af av bin binti binte bint ibn
`);

/** Particles that follow the case of one before them: La Rosa, but de la Rosa. */
export const ARTICLES = wordList("la las le les lo los het");

export const OTHER_PARTICLES = wordList(`
  mc mac fitz st ste saint san santa di dei degli della delle dello dal dalla dela delos des vander vanden ver
  al el abu abou ap ui
`);

/** Particles that are as often a given name when they come first: Van Morrison, Al Green. */
export const GIVEN_NAME_PARTICLES = wordList("van al mac del della di des san santa abu do da bin le lo fitz");

/** Family names that come first in Vietnamese, and the middle names that show that order. */
export const VIETNAMESE_FAMILY_NAMES = wordList(`
  nguyen tran le pham hoang huynh phan vu vo dang bui do ho ngo duong ly dinh truong
`);
export const VIETNAMESE_MIDDLE_NAMES = wordList("van thi");

/** Family names in Mac with a second capital. Most others (Macy, Machado, Mackey) have none. */
export const MAC_NAMES = wordList(`
  MacAllister MacArthur MacDonald MacDougall MacFarlane MacGregor MacInnes MacIntyre MacIsaac MacKinnon MacLachlan
  MacLean MacLellan MacLeod MacMillan MacNeil MacPherson MacQueen
`);
