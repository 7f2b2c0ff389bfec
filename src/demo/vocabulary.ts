const list = (text: string) => text.trim().split(/\s+/);

/** Commonest first, each with a nickname after a slash if it has a usual one. */
export const GIVEN_NAMES = list(`
  James/Jim Mary Michael/Mike Patricia/Pat Robert/Bob Jennifer/Jen John/Jack Linda David/Dave Elizabeth/Liz William/Bill
  Barbara/Barb Richard/Rick Susan/Sue Joseph/Joe Jessica/Jess Thomas/Tom Karen Christopher/Chris Sarah Charles/Chuck Lisa
  Daniel/Dan Nancy Matthew/Matt Sandra/Sandy Anthony/Tony Ashley Mark Emily Steven/Steve Kimberly/Kim Donald/Don
  Margaret/Peggy Andrew/Andy Donna Joshua/Josh Michelle Paul Carol Kenneth/Ken Amanda/Mandy Kevin Melissa Brian
  Deborah/Debbie Timothy/Tim Stephanie Ronald/Ron Rebecca/Becky Jason Sharon George Laura Edward/Ed Cynthia/Cindy
  Jeffrey/Jeff Amy Ryan Kathleen/Kathy Jacob/Jake Angela Nicholas/Nick Dorothy/Dot Gary Shirley Eric Emma Jose Maria
  Benjamin/Ben Nicole Samuel/Sam Pamela/Pam Gregory/Greg Samantha Alexander/Alex Katherine/Kate Patrick Christine Frank
  Rachel Raymond/Ray Olivia Carlos Sofia Luis Ana Juan Rosa Wei Mei Priya Arjun Mohammed Fatima Omar Aisha Minh Linh
  Darnell Keisha Hiroshi Yuki Dmitri Olga Kwame Amara Noah Chloe Liam Zoe Mateo Camila Ethan Grace Owen Hannah
`).map((entry) => entry.split("/"));

/** Commonest first. */
export const FAMILY_NAMES = list(`
  Smith Johnson Williams Brown Jones Garcia Miller Davis Rodriguez Martinez Hernandez Lopez Gonzalez Wilson Anderson
  Thomas Taylor Moore Jackson Martin Lee Perez Thompson White Harris Sanchez Clark Ramirez Lewis Robinson Walker Young
  Allen King Wright Scott Torres Nguyen Hill Flores Green Adams Nelson Baker Hall Rivera Campbell Mitchell Carter Roberts
  Gomez Phillips Evans Turner Diaz Parker Cruz Edwards Collins Reyes Stewart Morris Morales Murphy Cook Rogers Gutierrez
  Ortiz Morgan Cooper Peterson Bailey Reed Kelly Howard Ramos Kim Cox Ward Richardson Patel Chen O'Brien McDonald
`);

// The long tail of surnames and streets is made from these parts.
export const STEMS = list(`
  Ab Ack Ald Arm Ash Bal Bar Beck Bel Ben Berg Black Bran Brock Bur Cal Carn Chad Clay Cor Cran Dal Dan Dor Dun East Eld
  Fair Far Fen Ford Gal Gar Gold Gran Hal Har Hart Hol Hunt Ing Jan Kal Kel Ken Kirk Lam Lang Lind Lock Mar Mel Mid Mont
  Mor Nash Nor Oak Os Pad Pen Pres Quin Rad Ram Red Ros Sal Shel Stan Stock Tal Thorn Tor Up Van Wal West Whit Win Yar Zim
`);
export const LINKS = ["", "", "", ...list("a e i o en er in ing el an ber der ker lin mer ol ren ter ven")];
export const ENDINGS = list(`
  ton ley son man berg field wood worth well ford by den ner ling more stead wick ham ridge dale ski witz elli etti ez
  ado ian ov sen strom quist burn croft shaw mont land hurst ward ney lock
`);

export const STREET_NAMES = list(`
  Main Oak Park Pine Maple Cedar Elm Washington Lake Hill Walnut Spring Church Ridge Sunset Lincoln Jackson River Mill
  Highland Willow Jefferson Franklin Chestnut Meadow Madison Forest Hickory Adams Cherry 1st 2nd 3rd 4th 5th 6th 7th 8th
`);

/** In full, and as the postal service writes it. */
export const STREET_TYPES = list("Street/St Avenue/Ave Road/Rd Drive/Dr Lane/Ln Court/Ct Boulevard/Blvd Place/Pl").map(
  (entry) => entry.split("/"),
);

export const AREA_CODES = list(`
  201 202 203 205 206 207 208 209 210 212 213 214 215 216 217 218 219 224 225 228 229 231 234 239 240 248 251 252 253 254
  301 302 303 304 305 307 308 309 310 312 313 314 315 316 317 318 319 320 321 323 401 402 404 405 406 407 408 409 410 412
  501 502 503 504 505 507 508 509 510 512 601 602 603 605 606 607 608 609 610 612 701 702 703 704 706 707 708 712 713 714
`);

export const MAIL_DOMAINS = list("example.com example.org example.net mail.example.com post.example.org");
