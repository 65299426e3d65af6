import { LIMITS } from '../../src/limits';
import { readInput } from '../../src/read';
import { read, refusal, results, tell, told } from './support';

describe('the subject', () => {
  test.each([
    [{ title: 'Dr', name: 'Ada' }, 'Ada | title | Dr'],
    [{ title: 'Dr', first_name: 'Ada', 'Last Name': 'King' }, 'Ada King | title | Dr'],
    [{ name: { title: 'Dr', first: 'Ada', last: 'King' } }, 'Ada King | name.title | Dr'],
    [{ label: 'x', TITLE: 1984 }, '1984 | label | x'],
    [{ id: 7, label: 'Pump' }, 'Pump | id | 7'],
    [{ size: 2, id: 7 }, 'Record 7 | size | 2'],
    [{ orderId: 'A-9', size: 2 }, 'Order A-9 | size | 2'],
    [{ size: 2, name: ' ' }, 'the record | size | 2'],
    [{ name: 'Ada' }, 'the record | name | Ada'],
    [{ id: 7, note: null }, 'the record | id | 7'],
  ])('of %j', (record, fact) => expect(tell(record)).toEqual([fact]));

  const subjectOf = (record) => tell(record)[0].split(' | ')[0];

  test.each([
    [{ sku: 'K1', product_name: 'Kettle', supplier_name: 'Breville', category_id: 3 }, 'Kettle'],
    [{ CustomerName: 'Alfreds', ContactName: 'Maria Anders', City: 'Berlin' }, 'Alfreds'],
    [{ emp_id: 7, hired: 2020, employeeName: 'Ann Lee', job_title: 'Nurse' }, 'Ann Lee'],
    [{ country_code: 'FR', country_name: 'France' }, 'France'],
    [{ book_title: 'Emma', pages: 474 }, 'Emma'],
    [{ filename: 'a.pdf', size: 2 }, 'a.pdf'],
    [{ id: 7, username: 'jlee', plan: 'free' }, 'jlee'],
    [{ hostname: 'web-1', cores: 2 }, 'web-1'],
    [{ case_number: '23-cv-101', plaintiff: 'Ada Corp' }, 'Case 23-cv-101'],
    [{ policyNumber: 'H 2210', premium: 840 }, 'Policy H 2210'],
    [{ date: '2024-01-10', invoice_no: 'Invoice 44', vat: 2 }, 'Invoice 44'],
    [{ emp_id: 7, emp_manager_name: 'Bo' }, 'Emp 7'],
    [{ order_id: 9, customer_name: 'Bo' }, 'Order 9'],
    [{ customer_id: 2, customer_name: 'Bo', order_id: 9 }, 'Order 9'],
    [{ id: 9, customer_name: 'Bo', status: 'sent' }, 'Record 9'],
    [{ id: 9, order_id: 2, product_name: 'Kettle' }, 'Record 9'],
  ])('of %j is %s', (record, subject) => expect(subjectOf(record)).toBe(subject));

  test.each([
    { customer_name: 'Bo', city: 'Cork', order_date: '2024-01-10' },
    { customer_id: 2, customer_name: 'Bo', total: 40 },
    { artist_name: 'Queen', track_name: 'Innuendo', seconds: 391 },
    { country_name: 'France', city_name: 'Lyon', population: 5 },
    { company_name: 'Initech', job_title: 'Clerk' },
    { username: 'jlee', action: 'delete' },
    { rating: 4, product_name: 'Kettle' },
    { parent_company_name: 'Acme', staff: 4 },
    { first_name: 'Ann', age: 4 },
    { employee_title: 'Clerk', age: 40 },
    { login: '2024-01-10T09:00Z', ok: true },
    { phone_number: '555 0100', city: 'Cork' },
    { status_code: 404, path: '/' },
    { page_number: 2, size: 50 },
    { orders_number: 12, city: 'Cork' },
    { case_number: 'pending', judge: 'Wu' },
    { payment_date: '2024-01-10', invoice_no: 44 },
    { session_id: 'abc1', hits: 2 },
  ])('of %j is not guessed', (record) => expect(subjectOf(record)).toBe('the record'));

  test('costs no fact but its own', () => {
    expect(tell({ login: 'octodev', id: 5831 })).toEqual(['octodev | id | 5831']);
    expect(tell({ product_id: 4, product_name: 'Kettle' })).toEqual(['Kettle | product_id | 4']);
    expect(tell({ case_number: '23-cv-101' })).toEqual(['the record | case_number | 23-cv-101']);
  });

  test('is a person only where the key leaves no doubt', () => {
    const isPerson = (key) => readInput({ [key]: 'Ann Lee', city: 'Cork' }).facts[0].subject.person;
    expect(['employeeName', 'customer_name', 'user_name'].map(isPerson)).toEqual([true, undefined, undefined]);
  });

  test.each([
    ['order_id,customer_name,total\n9,Bo,4', 'Order 9'],
    ['customer,invoice_no,total\nBo,9,4', 'Invoice 9'],
    ['sku,product_name,stock\nK1,Kettle,4', 'Kettle'],
    ['row_id,country,gdp\n1,Peru,4', 'Peru'],
  ])('of the table %j is %s', async (table, subject) => {
    expect((await read(table, { format: 'csv' }))[0][0].split(' | ')[0]).toBe(subject);
  });

  test('comes from a path or a function', () => {
    const record = { meta: { code: 'web' }, replicas: 3 };
    expect(tell(record, { subject: 'meta.code' })).toEqual(['web | replicas | 3']);
    expect(tell({ meta: { name: 'web', zone: 'b' } }, { subject: 'meta.name' })).toEqual(['web | meta.zone | b']);
    expect(tell({ year: 2020, rain: 3 }, { subject: 'year' })).toEqual(['Year 2020 | rain | 3']);
    expect(tell({ n: 3 }, { subject: ({ n }) => `Bay ${n}` })).toEqual(['Bay 3 | n | 3']);
    expect(() => tell(record, { subject: 'nope' })).toThrow(refusal('INVALID_OPTION', /"nope".*meta, replicas/));
  });

  test('is never an excluded field', () => {
    expect(tell({ name: 'Ada', id: 7, age: 36 }, { exclude: ['name'] })).toEqual(['Record 7 | age | 36']);
  });

  test('has an id that no value can equal', () => {
    const { id } = readInput({ name: 'Paris', a: 1 }).facts[0].subject;
    expect(id).not.toBe('Paris');
    expect(readInput({ name: 'Paris', a: id }).facts[0].object).toEqual({ value: id, datatype: 'string' });
  });
});

describe('nesting', () => {
  test('gives dotted paths, named entities and numbered elements', () => {
    const record = {
      name: 'Cafe',
      address: { city: 'Cork' },
      owner: { name: 'Bo', age: 40 },
      tags: ['tea', 'cake'],
      lineItems: [{ sku: 'A' }, {}, { sku: 'B' }],
      grid: [[1, 2], [3]],
    };
    expect(tell(record)).toEqual([
      'Cafe | address.city | Cork',
      'Cafe | owner | Bo',
      'Bo | age | 40',
      'Cafe | tags | tea',
      'Cafe | tags | cake',
      'Cafe | lineItems | the first line item',
      'the first line item | sku | A',
      'Cafe | lineItems | the second line item',
      'the second line item | sku | B',
      'Cafe | grid | the first grid',
      'the first grid | value | 1',
      'the first grid | value | 2',
      'Cafe | grid | the second grid',
      'the second grid | value | 3',
    ]);
    expect(readInput(record).facts[8].source).toEqual({ path: 'lineItems.2.sku' });
  });

  test('keeps namesakes apart, and one object one', () => {
    const jo = { name: 'Jo' };
    const ids = readInput({ a: jo, b: jo, c: { name: 'Jo' } }).facts.map(({ object }) => object.id);
    expect(ids[0]).toBe(ids[1]);
    expect(ids[0]).not.toBe(ids[2]);
  });

  test('reads instances, toJSON, Map and Set, and skips what is not data', () => {
    class Part {
      name = 'Cog';
      link = new URL('https://example.org/a');
      sizes = new Set([1, 2]);
      more = new Map([['teeth', 12n]]);
      photo = Buffer.from('x');
      spin = () => {};
      none = [];
    }
    expect(tell(new Part())).toEqual([
      'Cog | link | https://example.org/a',
      'Cog | sizes | 1',
      'Cog | sizes | 2',
      'Cog | more.teeth | 12',
    ]);
    expect(readInput(new Part()).omitted.map(({ reason }) => reason)).toEqual(['not-data', 'not-data', 'empty']);
    expect(tell({ hidden: 1, toJSON: () => ({ shown: 2 }) })).toEqual(['the record | shown | 2']);
  });
});

test.each([
  [{ price: 5, currency: 'EUR', stock: 3 }, ['price | 5 EUR', 'stock | 3']],
  [{ weight: { value: 1.5, unit: 'kg' } }, ['weight | 1.5 kg']],
  [{ weight: 2, weight_unit: 'lb' }, ['weight | 2 lb']],
  [{ lowPrice: '1', highPrice: '2', priceCurrency: 'USD' }, ['lowPrice | 1 USD', 'highPrice | 2 USD']],
  [
    {
      sizes: [
        { value: 1, unitCode: 'CMT' },
        { amount: 2, unit: 'm' },
      ],
    },
    ['sizes | 1 cm', 'sizes | 2 m'],
  ],
  [{ size: { width: 180, depth: 90, unit: 'cm' } }, ['size.width | 180 cm', 'size.depth | 90 cm']],
  [{ net: 2, gross: 3, unitCode: 'KGM' }, ['net | 2 kg', 'gross | 3 kg']],
  [{ min: 12, max: 16, unit: 'g/dL' }, ['min | 12 g/dL', 'max | 16 g/dL']],
  [{ width: 2, weight: 3, dimension_unit: 'in' }, ['width | 2 in', 'weight | 3']],
  [{ width: 2, weight: 3, unit: 'cm' }, ['width | 2', 'weight | 3', 'unit | cm']],
  [{ width: 2, height: 3, unit: 'box' }, ['width | 2', 'height | 3', 'unit | box']],
  [{ width: 140, price: '$9', unit: 'm' }, ['width | 140', 'price | $9', 'unit | m']],
  [{ population: 5, currency: 'EUR' }, ['population | 5', 'currency | EUR']],
  [{ quantity: 3, amount: 9, unit: 'kg' }, ['quantity | 3', 'amount | 9', 'unit | kg']],
  [{ value: 3, unitCode: 'ZZ9' }, ['value | 3', 'unitCode | ZZ9']],
])('units in %j', (record, facts) => expect(tell(record)).toEqual(facts.map((fact) => `the record | ${fact}`)));

test('hiding a field does not hand its unit to another', () => {
  expect(tell({ width: 140, stock: 9, unit: 'm' }, { exclude: ['stock'] })).toContain('the record | width | 140');
});

describe('a type that restates its key', () => {
  const shop = {
    name: 'Shop',
    brand: { '@type': 'Brand', name: 'ACME' },
    offers: { '@type': 'https://schema.org/Offer', price: 5 },
    billingAddress: { '@type': 'PostalAddress', postalCode: '01970' },
    weight: [1, 2].map((value) => ({ '@type': 'QuantitativeValue', value, unitCode: 'KGM' })),
  };

  test('is listed and not stated', () => {
    expect(tell(shop)).toEqual([
      'Shop | brand | ACME',
      'Shop | offers.price | 5',
      'Shop | billingAddress.postalCode | 01970',
      'Shop | weight | 1 kg',
      'Shop | weight | 2 kg',
    ]);
    expect(readInput(shop).omitted).toEqual(
      ['brand', 'offers', 'billingAddress', 'weight.0', 'weight.1'].map((key) => ({
        path: `${key}.@type`,
        reason: 'redundant',
      })),
    );
  });

  test('is treated alike in a JSON-LD file', async () => {
    const [set] = await results(JSON.stringify({ '@context': 'https://schema.org', ...shop }), { format: 'jsonld' });
    expect(told(set).filter((fact) => fact.includes('type'))).toEqual([]);
    expect(set.omitted).toEqual([{ path: 'type', reason: 'redundant' }]);
  });

  test('is stated when it says more, is alone, or is asked for', () => {
    expect(tell({ account: { '@type': 'SavingsAccount', rate: 2 } })[0]).toMatch(/SavingsAccount$/);
    expect(tell({ offers: { '@type': 'Offer' } })).toEqual(['the record | offers.@type | Offer']);
    expect(tell(shop, { include: ['brand.@type'] })).toContain('ACME | @type | Brand');
  });
});

describe('choosing fields', () => {
  const user = {
    name: 'Ada',
    email: 'a@b.c',
    home: { email: 'd@e.f', city: 'Bath' },
    pets: [{ age: 1 }, { age: 2, kind: 'cat' }],
  };
  const paths = (options) => readInput(user, options).facts.map(({ source }) => source.path);

  test.each([
    [{ include: ['home'] }, ['home.email', 'home.city']],
    [{ include: ['**.email'] }, ['email', 'home.email']],
    [{ include: ['pets.kind'] }, ['pets.1', 'pets.1.kind']],
    [{ include: ['pets[0].age'] }, ['pets.0', 'pets.0.age']],
    [{ include: ['pets.*.k*d'] }, ['pets.1', 'pets.1.kind']],
    [{ include: ['home'], exclude: ['*.city'] }, ['home.email']],
    [{ exclude: ['pets', 'e*'] }, ['home.email', 'home.city']],
  ])('%j', (options, expected) => expect(paths(options)).toEqual(expected));

  test('reports a pattern that names no field', () => {
    const { omitted } = readInput(user, { exclude: ['emial', 'name', 'home', 'home.city'] });
    expect(omitted.filter(({ reason }) => reason === 'unmatched-pattern')).toEqual([
      { path: 'emial', reason: 'unmatched-pattern' },
    ]);
  });

  test('applies to the relations of triples', () => {
    expect(
      tell(
        [
          ['A', 'email', 'x'],
          ['A', 'age', 3],
        ],
        { exclude: ['email'] },
      ),
    ).toEqual(['A | age | 3']);
  });

  test.each(
    'password passwordHash apiKey API_KEY token refresh_token clientSecret privateKey pwd credentials'.split(' '),
  )('withholds %s until it is named', (key) => {
    const record = { user: { [key]: 'hunter2' } };
    expect(readInput(record, { include: ['user', '**'] })).toMatchObject({
      facts: [],
      omitted: [{ path: `user.${key}`, reason: 'credential' }],
    });
    expect(tell(record, { include: [`user.${key}`] })).toEqual([`the record | user.${key} | hunter2`]);
  });

  test('withholds a secret that is named by a neighbour', () => {
    expect(tell({ env: [{ name: 'DB_PASSWORD', value: 'hunter2' }] })).toEqual(['the record | env | DB_PASSWORD']);
  });

  test('states fields that only resemble credentials', () => {
    const record = {
      tokenCount: 5,
      passwordChangedAt: 'May',
      hasPassword: true,
      key: 'C',
      salt: '2 g',
      secretary: 'Bo',
      author: 'Cy',
    };
    expect(tell(record)).toHaveLength(7);
  });
});

describe('refusals', () => {
  const circular = { name: 'A', child: {} };
  circular.child.parent = circular;
  const nested = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, {});

  test.each([
    ['a cycle', circular, 'CIRCULAR_INPUT', /"child.parent"/],
    ['deep nesting', nested(100_000, (inner) => ({ a: inner })), 'LIMIT_EXCEEDED', /levels/],
    ['an exponential tree', nested(60, (inner) => ({ a: inner, b: inner })), 'LIMIT_EXCEEDED', /values/],
    ['too many facts', { a: Array(LIMITS.facts + 1).fill(1) }, 'LIMIT_EXCEEDED', /facts/],
    [
      'an endless iterable',
      {
        *[Symbol.iterator]() {
          for (;;) yield 1;
        },
      },
      'LIMIT_EXCEEDED',
      /items/,
    ],
    ['an array of records', [{ a: 1 }], 'INVALID_INPUT', /generateMany/],
    ['a string', 'a,b', 'INVALID_INPUT', /plantext\/read/],
    ['null', null, 'INVALID_INPUT', /null/],
    ['a promise', Promise.resolve({}), 'INVALID_INPUT', /Await/],
    [
      'a getter that throws',
      {
        get a() {
          throw new Error('closed');
        },
      },
      'INVALID_INPUT',
      /closed/,
    ],
  ])('%s', (_, input, code, message) => expect(() => readInput(input)).toThrow(refusal(code, message)));

  test('an excluded cycle is no obstacle', () => {
    expect(tell(circular, { exclude: ['**.parent'] })).toEqual(['the record | name | A']);
  });
});
