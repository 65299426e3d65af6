import { wordSet } from './function-words';
import { isCommonPhrase, withoutNote } from './noun-phrases';
import { wordBefore } from './nouns';

const NAMES_WITH_THE =
  wordSet(`ACLU Acropolis Adirondacks Adriatic Aegean Aeneid AFL Aleutians Algarve Alps Althing Americas Amur ANC
  Andes Anschluss Antarctic Anthropocene Antilles Apennines Appalachians Archean Arctic Ardennes Atacama ATF
  Atlantic Azores BAFTAs Bahamas Balearics Balkans Baltics Bastille BBC Berkshires Bible BJP Bosphorus Bosporus
  Brahmaputra Bronx Bundesbank Bundesliga Bundesrat Bundestag Bundeswehr Cairngorms Camargue Cambrian Canaries
  Carboniferous Caribbean Carolinas Carpathians Caspian Catskills Caucasus CCP CDC Cenozoic Chalcolithic Chilterns
  CIA Colosseum Comintern Commonwealth Comoros Cotswolds Counter-Reformation CPSU Cretaceous Crusades Cyclades
  Dakotas Danube Dardanelles DEA Deccan Devonian DHS DNC Dnieper Dniester Dnipro Dodecanese DOJ Dolomites Douro DPRK
  Drakensberg DRC Duma E.U. Ebro ECB ECHR EEC Eiger Elbe Emmys Enlightenment Eocene EPA Equator Eredivisie EU
  Euphrates Eurozone Everglades FAA Falklands FAO Faroes FBI FCC FDA FDIC Folketing FSB FTC Galapagos Galápagos
  Gambia Ganges Garonne GDPR GDR Gestapo Gobi Godavari GOP Grammys Grampians Grenadines Guadalquivir Hadean Hamptons
  Hebrides Hellespont Himalaya Himalayas Holocaust Holocene Holodomor Humber IAEA ICJ ICRC IDF IEEE IETF Iliad ILO
  IMF Indus Inquisition IOC IPCC Irrawaddy IRS Irtysh IUCN Jungfrau Jurassic Kaaba Kalahari Karakoram Kattegat KGB
  Knesset Koran Kremlin Kriegsmarine LAPD Levant Liffey Limpopo Loire Louvre Luftwaffe Maghreb Mahabharata Maldives
  Marianas Matterhorn Mediterranean Mekong Mersey Mesolithic Mesozoic Meuse Midlands Midwest Miocene Mishnah Mojave
  Moluccas Moon Moselle NAACP Namib Narmada NBA NCAA Negev Neogene Neolithic Netherlands NFL NHL NHS NIH Nile NRA
  NRL NSA NSDAP NSF NTSB NYPD NYSE Occident OECD Oireachtas Okavango Oligocene Olympics Ordovician Orinoco Orkneys
  Oscars OSCE Ozarks Pacific Palaeolithic Palaeozoic Paleocene Paleogene Paleolithic Paleozoic Pamirs Pampas
  Pantanal Papacy Paralympics Parthenon Peloponnese Pennines Pentagon Pentateuch Permian Peshmerga Phanerozoic
  Philippines PKK Pleistocene Pliocene PLO Poconos Politburo Potomac PRC Precambrian Proms Proterozoic Pyrenees
  Qur'an Quran RAF Ramayana RCMP Reconquista Reformation Reichstag Renaissance Rhine Rhineland Rhone Rhône
  Rijksmuseum Riksdag Risorgimento RNC Rockies RSPB RSPCA Ruhr Sahara Sahel Salween Scheldt Seine Sejm Senate
  Septuagint Serengeti Seychelles Shetlands Silurian Skagerrak Smithsonian Solent Sorbonne Stasi Storting
  Sudetenland Sudetes Sun Sundarbans Susquehanna Sutlej Tagus Taliban Talmud Tanakh Tatras Thames Tiber Tigris Torah
  Transvaal Triassic Tropics Troubles TSA Tyrrhenian U.A.E. U.K. U.N. U.S. U.S.A. U.S.S.R. UAE UFC Uffizi UK UN UNDP
  UNEP UNHCR Upanishads Urals US USA USAF USDA USGS USMC USPS USSR Vatican Vedas Vietcong Vistula Vltava Volga
  Vosges Vulgate W3C Wehrmacht WNBA WTO Yamuna Yangtze Yangzi Yenisei YMCA YWCA Zambezi`);
/** As the last word of a name: "the Labour Party". */
const HEADS_WITH_THE =
  wordSet(`Academy Accord Accords Act Administration Age Agency Ages Agreement Agreements Airlift Alliance Alphabet
  Alps Amendment Andes Aqueduct Archipelago Archive Archives Armistice army Army Assembly Association Authority
  Award Awards Badlands Band Basin Battalion Biennale Blockade Board Brigade Bureau Caliphate Campaign Campaigns
  Canal Cartel Catalogue Caucus Causeway Census Championship Championships Choir Civilisation Civilization Coalition
  Coast Codex Collider Colosseum Commissariat Commission Committee Commonwealth Company Compromise Conclave
  Concordat Confederacy Confederation Conference Congregation Congress Conjecture Conquest Conservatoire
  Conservatory Consortium Constabulary constant Constitution Controversy Convention Conventions Corporation Corps
  Corridor Council Craton Crisis crisis Criterion Cross Crusade Crusades Cup Declaration Decree Department Desert
  Diaspora Directive Directorate Disaster disaster Division Doctrine dollar Dynasty dynasty earthquake Earthquake
  Edict effect Embassy Emirates Empire Enlightenment Ensemble Epidemic Epoch Equation Equations Escarpment Estuary
  Eurozone Exchange Exhibition Expedition Experiment Exposition Expressway Famine Federation Fellowship Festival
  Finals Fleet Flotilla Force Forces Formation Forum Foundation franc Freeway Front Fund Gallery Gendarmerie
  Genocide government Government Guard Gulf Hemisphere highlands Highlands Highway Hypothesis Incident Infantry
  Initiative Inquiry Inquisition Inspectorate Institute Institution Insurgency Insurrection Invasion Invitational
  islands Islands Isles Isthmus Journal Khanate Kingdom krone Laboratory Landings language law League Lectures
  Legislature Library Licence License Lowlands Mandate Manifesto Manuscript Marathon Massacre massacre Massif
  Mausoleum Medal Memorandum Memorial method Ministry Monument Motorway Mountains mountains Movement Museum Mutiny
  Nations navy Navy Nebula Obelisk Observatory Ocean Offensive Olympiad Olympics Orchestra Ordinance Organisation
  Organization Pact Papacy Paradox Paralympics Parkway Parliament Partition Party Patriarchate Peninsula people
  period Period Philharmonic Plains Plateau Playoffs pound Principle Prize Prizes process Proclamation Program
  Programme Protectorate Protocol Protocols Putsch Pyramid Pyramids Quartet Quintet Railroad Railway reaction
  Rebellion Reformation Reforms Regatta Regiment Region Registry Renaissance Republic Revolt revolution Revolution
  Riots River Riviera rupee scandal Scandal Scheme Schism Scholarship Scrolls Sea Seaway Secretariat Senate
  Shogunate Society Squadron States Statute Strait Straits Subcommittee Subcontinent Sultanate Supercluster Survey
  Symposium Synod Tapestry Taskforce Telescope Territories Territory Theorem theory Tournament Treasury Treaties
  Treaty Triangle Tribunal Trophy Trust Tunnel Turnpike Union Uplands Uprising Valley Viaduct Viceroyalty War war
  Waterway Wetlands Zone`);
/** Before "of" too, as are these: "the University of Leeds". */
const HEADS_BEFORE_OF =
  wordSet(`Abbey Acropolis Ambassador Annexation Arch Archbishop Archbishopric Archdeaconry Archdiocese Archduchy
  Arrondissement Assassination Bank Baron Barony Basilica Baths Battle Bay Bight Bishop Bishopric Bombardment
  Bombing Book Borough Brotherhood Bureau Cabinet Canton Cape Capture Cathedral Center Centre Chair Chairman Chamber
  Chancellery Chancellor Chapel Charter Chief Church Citadel City Collapse College Colony Colossus Commander
  Commissioner Commonwealth Commune Community Conservancy Consulate Convent Coronation Count Countess County Court
  Courts Covenant Crown Defenestration Delegation Department department Departments Dictatorship Diet Diocese
  Director Dissolution District Doge Dominion Duchess Duchy Duke Dukedom Earl Earldom Electorate Emir Emirate
  Emperor Empress Eparchy Exarchate Faculty Feast Firth Flag Fortress Governor Governor-General Governorate Guild
  Gulf Hall House Institutes Invasion Isle King Landgraviate Lieutenancy Lighthouse Lordship Margraviate Marquess
  Marquis Mayor Metropolis Minister Ministry Mission Monarchy Monastery Mosque Municipality Necropolis Oath
  Occupation Office Ombudsman Order Palace Parish Patriarch Peace Peerage Port Prefecture Premier Presbytery
  Presidency President Prince Princess Principality Priory Province Queen Regency Register Sack Sanctuary School
  Seal Secretary See Seminary Service Sheriff Shire Shrine Siege Speaker State Statue Sultan Temple Tomb Tower Town
  Township Treaty Tropic Tsardom Unification University Viceroy Village Voivodeship`);

/** "The late 15th century" and "the 1940s". */
const PERIOD = /^(?:(?:early|late|mid)[- ])?(?:\d\d?(?:st|nd|rd|th) (?:century|millennium)(?: BCE?| AD)?|\d{3}0s)$/;

/** "The 2011–12 Premier League" and "the 2015 Pinery bushfire", but not "1036 Ganymed" or "1600 Pennsylvania Avenue". */
const DATED_EVENT = /^(?:1[5-9]|20)\d\d(?:[–-]\d\d(?:\d\d)? \p{Lu}| \p{Lu}[^,:]* \p{Ll}{4}| \p{Ll}{3,}[^s ](?: |$))/u;

/** Whether English puts "the" before this name. */
export function takesThe(text: string): boolean {
  const name = withoutNote(text);
  if (name.length < 40 && PERIOD.test(name)) return true;
  const last = wordBefore(name);
  if (last.length === name.length) return NAMES_WITH_THE.has(name);
  if (name.length > 120) return false;
  if (DATED_EVENT.test(name) || /^\d+(?:st|nd|rd|th) (?!Century|Avenue|Street|of )\p{Lu}[^,]*$/u.test(name))
    return true;
  if (!name.includes(' of ') && isCommonPhrase(name) && !/^(?:Civil|Cold|Great|Royal) /.test(name)) return false;
  if (
    /^(?:Coupe|Giro|Musée|Palais|Stade|Tour) (?:d[eu'’])|^(?:(?:Middle|Far|Near) East|Great Depression|Third Reich|\S+(?:ic|an) Wars|Milky Way|Solar System)$|(?:(?:lympic|Commonwealth|Asian|Summer|Winter) Games|(?:Central|Development|Investment|National|Reserve|World) Bank|(?:Inner|Outer) Hebrides)$|^\d{4} .*(?:Tour|Prix|Open|Marathon|election|season)\b/.test(
      name,
    )
  )
    return !name.startsWith('The ');
  // "Prince of Wales, Alaska" is a town.
  if (/^(?:King|Queen|Prince|Princess|Duke|Earl) of [^,]*, /.test(name)) return false;
  const joint = name.search(/ (?:of|for|in(?<=(?:Prize|Award|Medal) in)) /);
  const isMatch =
    joint < 0
      ? HEADS_WITH_THE.has(last)
      : [HEADS_WITH_THE, HEADS_BEFORE_OF].some((heads) => heads.has(wordBefore(name, joint)));
  return (
    isMatch &&
    !/^(?:The|the|An?|an?|My|Our|Das|Der|Die|El|Il|L[ae]s?) |^\S+(?: \S+)?['’]s |[:,]| in | the \S+$| (?:&|and) Company$/.test(
      joint < 0 ? name : name.slice(0, joint + 1),
    )
  );
}
