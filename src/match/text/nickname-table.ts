/**
 * Given names. Before the colon stand spellings of one name; after it, the short and pet forms that may stand for it.
 * Names with no short form are listed so that Mason is not taken for a mistyped Jason.
 */
export const GIVEN_NAMES = `
aaron aron: ron; abigail: abby abbie gail; abraham: abe bram; adam; adelaide: addie ada della; adrian; adriana adrianna;
agnes: aggie nessie; aidan aiden; alan allan allen: al; albert: al bert bertie; alberta: bertie; alberto: beto;
alejandro: alex; alexander alexandre aleksandr alexandr: alex alec alick al sandy xander zander sander sasha lex;
alexandra alexandria: alex alexa sandra sandy sasha lexi; alexis: lexi; alfred: alfy al alf alfie fred freddie freddy;
alice: allie ali elsie; alicia alisha; alison allison: ali allie ally; alvin: al; amanda: mandy; amber;
amelia: amy millie mia; amy aimee; andrea: andi; andrew: andy drew; angela: angie; angelica; angus: gus;
ann anne anna: annie nan nancy nina; anthony antony: tony ant; antoinette: toni nettie; antonio: tony;
archibald: archie; arnold: arnie; arthur: art artie; ashley ashleigh: ash; augustus augustine: gus august; ava;
barbara: barb babs barbie bobbie; barry; bartholomew: bart; beatrice beatrix: bea trixie; benedict: ben;
benjamin: ben benny bennie benji; bernadette: bernie; bernard: bernie barney; bertram: bert bertie; beverly: bev;
bradley: brad; brandon; brenda; brendan; brian bryan; brianna briana: bri; bridget: biddy bridie; brittany britney: britt;
caleb; calvin: cal; cameron: cam; camilla: millie; candace candice: candy; carl karl; carla karla; carlos; carmen;
carol carole; caroline carolyn carolina: carrie carol caro; cassandra: cassie cass sandy;
catherine katherine katharine catharine kathryn cathryn: kate katie katy kathy cathy kat cat kit kitty kay cate;
cecilia cecelia: celia cissy; charles: charlie charley chuck chas chaz; charlotte: lottie charlie lotte; cheryl sheryl;
chester: chet; chloe; christian: chris; christina christine kristina kristine: chris chrissy tina christy kristy;
christopher kristopher: chris kit topher; claire clare clara; clifford: cliff; clinton: clint; cody; colin collin;
connor conor; constance: connie; cornelius: neil con; curtis: curt; cynthia: cindy; dale; dana; daniel: dan danny;
daniela daniella danielle: dani; darren darrin; david: dave davy davey davie; dean; deborah debra: deb debbie debby;
dennis denis: denny; denise; derek derrick; desmond: des; diana diane dianne: di; dolores delores: lola dee;
dominic dominick: dom nick; donald: don donnie donny; donna; doris; dorothy dorothea: dot dottie dolly dora;
douglas: doug; dustin: dusty; dylan; edgar: ed eddie; edith: edie; edmund edmond: ed eddie ned ted; eduardo: eddie lalo;
edward: teddie ed eddie eddy ned ted teddy; edwin: ed eddie; eileen aileen; elaine; eleanor elinor: ellie nell nellie nora ella;
elijah: eli; elizabeth elisabeth: liz lizzie lizzy beth betty bettie betsy bess bessie eliza libby lisa elsie;
ellen: nell nellie ellie; emily emilie: em emmy millie; emma: em emmy; emmanuel emanuel: manny; enrique: kike;
eric erik erick: rick; erica erika; erin; ernest: ernie ern; esther: essie hetty; ethan; eugene: gene; eva eve: evie;
evan; evelyn: evie; ezekiel: zeke; fernando: nando; florence: flo florrie flossie; frances: fran fanny frankie;
francis: frank fran frankie; francisco: paco pancho frank; franklin: frank;
frederick frederic fredrick: fred freddie freddy fritz rick; gabriel: gabe; gabriela gabriella gabrielle: gabby gabi;
gary garry; geoffrey jeffrey jeffery: geoff jeff; george: georgie geordie geo; georgia georgina: georgie gina;
gerald: gerry jerry; geraldine: gerry geri; gerard: gerry; gertrude: gertie trudy; gilbert: gil bert; gloria;
gordon: gord; grace: gracie; gregory: greg gregg; guadalupe: lupe; guillermo: memo; gwendolyn: gwen; hannah hanna;
harold: harry hal; harriet: hattie hetty; heather; helen helena: nell nellie lena; henrietta: etta hetty;
henry: harry hank hal; herbert: herb bert bertie; holly; howard: howie; hubert: hugh bert; hugh: hughie huey hew; ian iain;
ignacio: nacho; irene: rene; isaac: ike zac; isabel isabella isabelle isobel: bella belle izzy isa; ivan: vanya;
jacob jakob: jake; jacqueline jacquelyn: jackie jacqui; james: jim jimmy jimmie jamie jas jake jem jay; jane jayne: janie jenny;
janet: jan jessie; janice: jan; jared; jason: jay; jayden jaden; jean: jeanie; jennifer: jen jenn jenny jennie;
jeremiah jeremy: jerry; jerome: jerry; jesse: jess; jessica: jess jessie; jesus: chuy; jill; joan: joanie;
joanna joanne johanna joann: jo; joel; john jon: johnny johnnie jack jock jno; jonathan jonathon: jon jonny john;
jordan; jorge; jose: pepe; joseph josef: joe joey jo jos; josephine: jo josie; joshua: josh; joyce; juan; judith: judy judi;
julia julie: jules; julian: jules; june; justin; karen karin; kathleen cathleen: kathy cathy kate katie kay; kayla; keith;
kelly kelley; kenneth: ken kenny; kevin: kev; kimberly kimberley: kim; kristen kristin: kris; kyle; laura: laurie; lauren;
lawrence laurence: larry laurie; leah; leonard: len lenny leo; leopold: leo; leslie lesley: les; lester: les;
lillian lilian: lily lil lillie; linda lynda: lindy; logan; lois; lori; louis lewis: lou louie lew; louise louisa: lou lulu;
lucas: luke; lucille lucinda: lucy; luis; madeline madeleine madelyn: maddie maddy; madison: maddie; malcolm: mal;
manuel: manny manolo; marcus; margaret: maggie meg peg peggy peggie marge margie madge greta daisy rita maisie;
maria marie: mia; marian marion; marilyn; mario; marjorie margery: marge margie; mark marc; martha: marty mattie patsy;
martin: marty; marvin: marv; mary: molly mollie polly mae may mamie; mason; matilda: tilly tilda mattie;
matthew mathew: matt mat matty; maureen: mo; maurice morris: mo; maximilian: max; maxwell: max; megan meghan: meg;
melanie: mel; melinda: mindy mel; melissa: mel missy; melvin: mel; michael micheal: mike mikey mick mickey micky;
michelle michele: shelly; miguel; mildred: millie; mitchell: mitch; mohammed muhammad mohammad mohamed muhammed: mo mhd md; monica;
natalie natalia: nat natasha; nathan nathaniel: nat nate; neil neal; nicholas nicolas: nick nicky nic;
nicole nichole: nikki nicky; noah; norma; norman: norm; oliver: ollie; olivia: liv livvy; oscar; owen; pamela: pam;
patricia: pat patty patti patsy trish tricia; patrick: pat paddy rick; paul; paula; pauline; pedro; penelope: penny;
percival: percy; peter: pete; philip phillip: phil pip; philippa: pippa; priscilla: cilla; rachel rachael: rae;
rafael raphael: rafa; ralph; randall randolph: randy; raymond: ray; rebecca rebekah: becky becca; regina: gina;
reginald: reg reggie; ricardo: ricky; richard: ritchie dicky ricki rich richie rick ricky dick dickie; robert: rob robbie robby rab bob bobby bobbie bert robin;
roberta: bobbie; roberto: beto; roderick: rod roddy; rodney: rod; roger rodger; ronald: ron ronnie; rosa rose: rosie;
rosemary: rose rosie; roy; rudolph: rudy; russell: russ rusty; ruth: ruthie; ryan; salvatore salvador: sal;
samantha: sam sammy; samuel: sammie sam sammy; sandra: sandy; sarah sara: sally sadie; scott: scotty; sean shaun shawn;
sebastian: seb; shane; shannon; sharon; sheila; shirley; sidney sydney: sid syd; simon; solomon: sol; sophia sofia sophie;
stanley: stan; stephanie stefanie: steph; stephen steven stefan: steve stevie; stuart stewart: stu;
susan suzanne susanne susanna susannah: sue susie suzy suzie; sylvia silvia; tamara: tammy; tara; terence terrence: terry;
teresa theresa: terry terri tess tessa; theodore: theo ted teddy; thomas tomas: tommie tam tom tommy thos; tiffany: tiff;
timothy: tim timmy; tobias: toby; todd; tracy tracey; travis; trevor: trev; troy; tyler: ty; valerie: val; vanessa: nessa;
vernon: vern; veronica: ronnie; victor: vic; victoria: vicky vicki vickie tori; vincent: vince vinny; virginia: ginny ginger;
vivian vivien: viv; vladimir: vlad; walter: walt wally; wayne; wendy; wesley: wes; wilfred wilfrid: wilf fred;
wilhelmina: mina minnie billie; william: will bill billy billie willie willy liam wm; winifred: winnie freda;
zachary zachariah: zach zack zac; zoe zoey`;

/** Forms of one name across languages and fashions. People do swap them, but each is also a name in its own right. */
export const KINDRED_NAMES = `
john jon ian iain sean shaun ivan evan juan jean johann johannes hans giovanni jan; charles carl karl carlos carlo carol;
william guillermo guillaume wilhelm willem gwilym; james jacob jaime jacques diego hamish seamus giacomo;
george jorge georges georg giorgio yuri; peter pedro pierre pietro piotr piers; paul pablo paolo pavel;
joseph jose giuseppe yusuf; michael miguel michel mikhail; henry enrique henri heinrich enrico hendrik;
andrew andres andre andreas anders; anthony antonio antoine anton; francis francisco francois franz francesco;
edward eduardo edouard; robert roberto rupert; richard ricardo; stephen esteban etienne; louis luis luigi ludwig;
alexander alejandro alessandro alistair alastair; matthew mateo matteo matthias; mark marcus marco marcos;
philip felipe filippo; nicholas nikolai klaus nicola; frederick federico friedrich; albert alberto; alfred alfredo;
arthur arturo; hugh hugo; lawrence lorenzo; ralph raul; theodore tudor; walter gauthier;
mary maria marie maura miriam; ann hannah ana anita annette; elizabeth isabel elise elspeth; helen ellen elena eleanor elaine;
catherine kathleen karen katrina caitlin catalina; jane joan jean janet joanna juana; margaret margarita marguerite marjorie megan;
caroline carol charlotte; alice alicia alison; emily amelia emma; lucy lucia; susan susana; frances francesca`;
