const REGIONS = new Set(
  `Africa,Antarctica,Central America,Europe,Latin America,North America,Oceania,South America,
  Afghanistan,Albania,Algeria,Andorra,Angola,Antigua and Barbuda,Argentina,Armenia,Australia,Austria,
  Azerbaijan,Bahamas,Bahrain,Bangladesh,Barbados,Belarus,Belgium,Belize,Benin,Bhutan,Bolivia,
  Bosnia and Herzegovina,Botswana,Brazil,Brunei,Bulgaria,Burkina Faso,Burundi,Cabo Verde,Cambodia,Cameroon,
  Canada,Cape Verde,Central African Republic,Chile,China,Colombia,Comoros,Congo,Costa Rica,Croatia,Cuba,
  Cyprus,Czech Republic,Czechia,Côte d'Ivoire,Democratic Republic of the Congo,Denmark,Djibouti,
  Dominican Republic,East Timor,Ecuador,Egypt,El Salvador,England,Equatorial Guinea,Eritrea,Estonia,Eswatini,
  Ethiopia,Fiji,Finland,France,Gabon,Gambia,Germany,Ghana,Great Britain,Greece,Greenland,Grenada,Guatemala,
  Guinea,Guinea-Bissau,Guyana,Haiti,Honduras,Hong Kong,Hungary,Iceland,India,Indonesia,Iran,Iraq,Ireland,
  Israel,Italy,Ivory Coast,Jamaica,Japan,Kazakhstan,Kenya,Kiribati,Kosovo,Kuwait,Kyrgyzstan,Laos,Latvia,
  Lebanon,Lesotho,Liberia,Libya,Liechtenstein,Lithuania,Luxembourg,Macau,Madagascar,Malawi,Malaysia,Maldives,
  Malta,Marshall Islands,Mauritania,Mauritius,Mexico,Micronesia,Moldova,Monaco,Mongolia,Montenegro,Morocco,
  Mozambique,Myanmar,Namibia,Nauru,Nepal,Netherlands,New Zealand,Nicaragua,Niger,Nigeria,North Korea,
  North Macedonia,Northern Ireland,Norway,Oman,Pakistan,Palau,Palestine,Panama,Papua New Guinea,Paraguay,Peru,
  Philippines,Poland,Portugal,Puerto Rico,Qatar,Republic of the Congo,Romania,Russia,Rwanda,
  Saint Kitts and Nevis,Saint Vincent and the Grenadines,Samoa,San Marino,Saudi Arabia,Scotland,Senegal,Serbia,
  Seychelles,Sierra Leone,Singapore,Slovakia,Slovenia,Solomon Islands,Somalia,South Africa,South Korea,
  South Sudan,Soviet Union,Spain,Sri Lanka,Sudan,Suriname,Sweden,Switzerland,Syria,São Tomé and Príncipe,
  Taiwan,Tajikistan,Tanzania,Thailand,Timor-Leste,Togo,Tonga,Trinidad and Tobago,Tunisia,Turkey,Turkmenistan,
  Tuvalu,Türkiye,Uganda,Ukraine,United Arab Emirates,United Kingdom,United States,United States of America,
  Uruguay,Uzbekistan,Vanuatu,Vatican City,Venezuela,Vietnam,Wales,Yemen,Zambia,Zimbabwe,
  Alabama,Alaska,Arizona,Arkansas,British Columbia,California,Colorado,Connecticut,Delaware,Florida,Hawaii,
  Idaho,Illinois,Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,Mississippi,
  Missouri,Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,New South Wales,New York,North Carolina,
  North Dakota,Ohio,Oklahoma,Ontario,Oregon,Pennsylvania,Quebec,Queensland,Rhode Island,South Carolina,
  South Dakota,Tennessee,Texas,Utah,Vermont,West Virginia,Wisconsin,Wyoming`.split(/,\s*/),
);

/**
 * Whether a name is a continent, a country or a well-known state, or ends in one. Asia, Chad, Georgia, Jordan and the
 * like are left out, as common first names.
 */
export function isPlaceName(name: string): boolean {
  const comma = name.lastIndexOf(', ');
  return REGIONS.has(comma < 0 ? name : name.slice(comma + 2));
}
