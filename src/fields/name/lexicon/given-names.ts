import { wordList } from "./word-list.js";

/** Given names that are seldom a family name. */
export const PLAIN_GIVEN_NAMES = wordList(`
  abigail adriana agnes aileen aisha alberta alejandra alexandra alice alicia alisha alison alma alyssa amanda amber
  amelia amy ana andrea angela angelica angie anita ann anna anne annette annie antoinette antonia april arlene audrey
  barbara beatrice beatriz becky belinda bernadette bernice bertha beth bethany betsy betty bianca bonnie brandi
  brenda brianna bridget brittany caitlin camille candace candice carla carmen carol carole carolina caroline carolyn
  carrie cassandra catherine cathy cecilia celeste celia charlene charlotte chelsea cheryl chloe christina christine
  cindy claire clara claudia colleen connie constance cora corinne cristina cynthia daisy daniela danielle darlene
  dawn deanna debbie deborah debra delores denise diana diane dianne dolores donna dora doreen doris dorothy edith
  edna eileen elaine eleanor elena elisa elisabeth eliza elizabeth ella ellen elsa elsie emily emma erica erika erin
  esther ethel eva evelyn fatima felicia fiona frances francesca gabriela gabrielle gail georgia geraldine gertrude
  gina gladys glenda gloria gretchen guadalupe gwen gwendolyn hannah harriet heather heidi helen helena hilda ida ines
  ingrid irene iris irma isabel isabella isabelle jackie jacqueline jan jane janet janice janine jasmine jeanette
  jeanne jenna jennie jennifer jenny jessica jill jo joan joann joanna joanne jocelyn jodi josephine juanita judith
  judy julia juliana julie karen karin karla kate katherine kathleen kathryn kathy katie katrina kayla kimberly krista
  kristen kristin kristina kristine laura lauren laurie leah lena leticia lillian linda lisa liz lois loretta lori
  lorraine louise lucia lucille lucy lydia lynda lynne mabel madeline maggie marcia margaret margarita marguerite
  maria marian marianne marie marilyn marina marisa marjorie marlene marsha marta martha mary maureen maxine megan
  meghan melanie melinda melissa michele michelle mildred miriam molly monica monique muriel nadia nadine nancy naomi
  natalia natalie natasha nicole nina nora norma olga olivia pamela patricia patty paula paulette pauline peggy
  penelope phyllis priscilla priya rachael rachel ramona rebecca regina renee rhonda rita roberta rosemary roxanne
  ruth sabrina sally samantha sandra sara sarah sharon sheila sherri sherry sheryl shirley silvia sofia sonia sonya
  sophia sophie stacey stacy stella stephanie sue susan susanne suzanne sylvia tamara tammy tanya tara teresa terri
  thelma theresa tiffany tina tonya ursula valerie vanessa vera veronica vicki vickie victoria virginia vivian wanda
  wendy wilma yolanda yvette yvonne zoe adrian alan alberto alejandro alfonso alfredo alvin andres andrew andy angelo
  anthony antonio armando arturo bob bobby brad brendan brett brian byron calvin carl carlos cedric cesar chad chris
  christopher chuck clarence claude clyde colin dan danny darrell darren darryl dave david derek derrick diego dominic
  don donald doug duane dustin dwayne dwight eddie eduardo edward edwin elmer enrique eric erik ernest ernesto ethan
  eugene federico felipe fernando francisco fred frederick gary gene geoffrey gerald gerardo giovanni giuseppe greg
  guillermo gustavo hans harold harry hector hugh ian ivan jack jaime jake jared jason javier jeff jeffery jeffrey
  jeremy jerome jerry jesse jesus jim jimmy joe joel john johnny jon jonathan jorge jose josh joshua juan julio justin
  karl ken kenneth kevin kurt kyle larry leroy liam lionel luis malcolm manuel marc marco mario mark marvin matt
  matthew maurice melvin michael miguel mike nathan nathaniel nicholas nick nigel oscar pablo patrick pedro pete peter
  phil philip phillip rafael ralph ramon randy raul raymond reginald ricardo richard rick ricky rob robert roberto
  rodney roger ron ronald ruben salvatore sam sean sergio seth shawn stephen steve steven ted terrence theodore tim
  timothy tom tommy tony trevor victor vincent vladimir william willie zachary
`);

/** Those of them that are a family name too often to show, in last place, the order "Family Given". */
export const PATRONYMS = wordList(`
  adrian alberto alfonso andres andrew angelo anthony antonio brett calvin carl carlos christopher claude david dominic
  edward eugene felipe fernando francisco frederick gary gerald harry hector jack jaime jerome jesus john jorge jose karl
  luis malcolm manuel mark marvin matthew maurice melvin michael miguel nathan nicholas patrick peter philip phillip
  ralph raymond richard robert roger ruth salvatore stephen victor vincent william
`);

/** Given names that are also family names or ordinary words, or come first or last as their culture has it. */
export const OTHER_GIVEN_NAMES = wordList(`
  aaron abdul abdullah abe abel abraham ada adam ahmad ahmed aidan aiden akira al albert alec alex alexander alexis
  alfred ali allan allen allison america amir amit amos andre angel angus anil anton archie arjun arnold art arthur
  ashley ashok august austin autumn ava avery barney barry bart basil ben benjamin bernard bernie bert bev beverly
  bill billie billy blair blake bo boris boyd bradley brady brandon brent brooke bruce bruno bryan bryce bud caleb
  cameron candy carter casey cecil charity charles charlie chase cherry chester christian christie christy clark clay
  clayton cliff clifford clifton clint clinton cody cole connor conrad corey cory courtney craig crystal curtis cyril
  cyrus dale dallas damian damon dana daniel daryl dean dee deepak dennis destiny devin dexter dick dmitri douglas
  drew duke duncan dylan earl ed edgar edmond edmund eli elias elijah elliot elliott ellis emil emmanuel ernie evan
  eve everett ezra faith fay faye felix fern finn flora florence floyd forrest francis francois frank franklin franz
  gabriel garrett garry gavin geo geoff george gerard gilbert ginger glen glenn gordon grace graham grant gregory gus
  guy hal hank harvey hassan hazel heinz henri henry herbert herman hilary hillary hiroshi holly homer hope horace
  howard hubert hugo hunter hussein ibrahim igor imran ira irving isaac ivy jackson jacob jacques jade james jamie jay
  jean jess jessie jin jing jody joey johan johann johannes jonas jordan josef joseph joy joyce julian julius jun june
  kai kay keith kelly kelvin kendall kenji kenny kent kerry khalid kim kirk klaus kofi kwame lance lars laurence
  lawrence lee leigh leo leon leonard leslie lester levi lewis li lilly lily lin lindsay lindsey ling lloyd logan
  lorenzo lou louis lowell luca lucas luke luther lyle lynn mack madison mae marcel marcus marion marshall martin
  marty mason max may mehmet mei meredith mia michel miles milton min ming mitchell mohamed mohammad mohammed morgan
  morris moses muhammad murray mustafa neal ned neil nelson nicolas noah noel norman olive oliver omar otis otto owen
  paige paolo pat paul pearl penny percy perry pierre ping preston quentin rahul raj rajesh ramesh randall randolph
  ravi ray rene rex robin rod roland rosa rose ross roy ruby rudolph rudy russ russell ryan samuel sandy sanjay scott
  sebastian shane shannon sheldon shelley shelly sherman sidney simon solomon spencer stan stanley stefan stewart
  stuart summer sunil suresh sven sydney takashi taylor terence terry theo thomas toby todd toni tracey tracy travis
  trent troy tyler tyrone val vernon vic vijay viola violet virgil wade wallace walt walter warren wayne wei wendell
  wesley whitney wilbur wilfred wilhelm will willard wm wolfgang xavier yan ying yuki yuri yusuf zach
`);

/** Words that begin a two-word given name: Mary Jo, La Shawn. */
export const DOUBLE_NAME_STARTS = wordList("mary jo");
export const DOUBLE_NAME_ENDS = wordList("jo ann anne beth ellen lou");
