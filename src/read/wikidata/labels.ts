// An entity's JSON names properties, items and units by id alone. These are the common ones.
const COMMON = `
P6 head of government; P17 country; P18 image; P19 place of birth; P20 place of death; P21 sex or gender; P22 father
P25 mother; P26 spouse; P27 country of citizenship; P30 continent; P31 instance of; P35 head of state; P36 capital
P37 official language; P38 currency; P39 position held; P40 child; P47 shares border with; P50 author
P54 member of sports team; P57 director; P58 screenwriter; P61 discoverer or inventor; P69 educated at; P84 architect
P86 composer; P101 field of work; P102 member of political party; P103 native language; P106 occupation; P108 employer
P112 founded by; P115 home venue; P118 league; P119 place of burial; P123 publisher; P127 owned by
P131 located in the administrative territorial entity; P135 movement; P136 genre; P137 operator; P138 named after
P140 religion; P144 based on; P154 logo image; P155 follows; P156 followed by; P159 headquarters location
P161 cast member; P162 producer; P166 award received; P169 chief executive officer; P170 creator; P171 parent taxon
P175 performer; P176 manufacturer; P178 developer; P179 part of the series; P184 doctoral advisor
P185 doctoral student; P186 made from material; P195 collection; P212 ISBN-13; P213 ISNI; P214 VIAF ID
P225 taxon name; P227 GND ID; P264 record label; P272 production company; P274 chemical formula; P275 license
P276 location; P279 subclass of; P281 postal code; P286 head coach; P306 operating system; P345 IMDb ID
P348 software version; P355 subsidiary; P356 DOI; P361 part of; P364 original language; P373 Commons category
P400 platform; P407 language of work or name; P413 position played on team; P421 time zone; P451 unmarried partner
P452 industry; P459 determination method; P463 member of; P473 local dialing code; P488 chairperson; P495 country of origin
P496 ORCID iD; P509 cause of death; P512 academic degree; P518 applies to part; P527 has part; P551 residence
P569 date of birth; P570 date of death; P571 inception; P576 dissolution date; P577 publication date; P580 start time
P582 end time; P585 point in time; P625 coordinate location; P641 sport; P674 characters; P710 participant
P734 family name; P735 given name; P737 influenced by; P740 location of formation; P742 pseudonym
P749 parent organization; P750 distributed by; P793 significant event; P800 notable work; P812 academic major
P840 narrative location; P856 official website; P921 main subject; P937 work location; P1056 product; P1082 population
P1083 maximum capacity; P1104 number of pages; P1113 number of episodes; P1128 number of employees; P1303 instrument
P1344 participant in; P1346 winner; P1365 replaces; P1366 replaced by; P1376 capital of; P1411 nominated for
P1412 languages spoken; P1433 published in; P1448 official name; P1449 nickname; P1454 legal form; P1476 title
P1477 birth name; P1480 sourcing circumstances; P1534 end cause; P1545 series ordinal; P1549 demonym
P1559 name in native language; P1619 date of official opening; P1686 for work; P1705 native label; P1813 short name
P1971 number of children; P2043 length; P2044 elevation above sea level; P2046 area; P2047 duration; P2048 height
P2049 width; P2067 mass; P2130 cost; P2139 total revenue; P2142 box office; P2842 place of marriage; P3373 sibling
Q5 human; Q6581097 male; Q6581072 female; Q48270 non-binary; Q515 city; Q6256 country; Q571 book; Q11424 film
Q5727902 circa; Q93190 divorce; Q11573 m; Q828224 km; Q174728 cm; Q174789 mm; Q3710 ft; Q218593 in; Q253276 mi
Q11570 kg; Q41803 g; Q100995 lb; Q25343 m²; Q712226 km²; Q35852 ha; Q11574 seconds; Q7727 minutes; Q25235 hours
Q573 days; Q577 years; Q25267 °C; Q11229 %; Q4917 USD; Q4916 EUR; Q25224 GBP; Q8146 JPY`;

/** English labels by Wikidata id. */
export const COMMON_LABELS: ReadonlyMap<string, string> = new Map(
  Array.from(COMMON.matchAll(/([PQ]\d+) ([^;\n]+)/g), ([, id, label]) => [id, label]),
);
