const REGIONS = new Set(
  `Afghanistan,Argentina,China,India,Israel,Kenya,Albania,Algeria,Angola,Armenia,Australia,Austria,Azerbaijan,Bangladesh,Belarus,Belgium,Bolivia,Brazil,Bulgaria,
  Cambodia,Cameroon,Canada,Chile,Colombia,Croatia,Cuba,Cyprus,Czech Republic,Czechia,Denmark,Ecuador,Egypt,England,Estonia,
  Ethiopia,Finland,France,Germany,Ghana,Greece,Guatemala,Hungary,Iceland,Indonesia,Iran,Iraq,Ireland,Italy,Jamaica,Japan,
  Kazakhstan,Latvia,Lebanon,Libya,Lithuania,Luxembourg,Malaysia,Mexico,Morocco,Nepal,Netherlands,New Zealand,Nigeria,Norway,
  Pakistan,Paraguay,Peru,Philippines,Poland,Portugal,Romania,Russia,Saudi Arabia,Scotland,Senegal,Serbia,Singapore,Slovakia,
  Slovenia,South Africa,South Korea,Spain,Sri Lanka,Sudan,Sweden,Switzerland,Syria,Taiwan,Tanzania,Thailand,Tunisia,Turkey,
  Uganda,Ukraine,United Kingdom,United States,Uruguay,Venezuela,Vietnam,Wales,Zambia,Zimbabwe,
  Alabama,Alaska,Arizona,Arkansas,California,Colorado,Connecticut,Delaware,Florida,Hawaii,Idaho,Illinois,Iowa,Kansas,Kentucky,
  Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,Mississippi,Missouri,Nebraska,Nevada,New Hampshire,New Jersey,
  New Mexico,New York,North Carolina,North Dakota,Ohio,Oklahoma,Oregon,Pennsylvania,Rhode Island,South Carolina,South Dakota,
  Tennessee,Texas,Utah,Vermont,West Virginia,Wisconsin,Wyoming,Ontario,Quebec,British Columbia,Queensland,New South Wales`.split(
    /,\s*/,
  ),
);

/** Whether a name is a well-known country or state, or ends in one. Georgia, Jordan and the like are left out, as common first names. */
export function isPlaceName(name: string): boolean {
  const comma = name.lastIndexOf(', ');
  return REGIONS.has(comma < 0 ? name : name.slice(comma + 2));
}
