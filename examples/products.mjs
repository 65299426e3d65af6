// Writes a description of each product in a CSV file. Rows are read and described as they arrive.
// Run: node examples/products.mjs
import { createGenerator } from 'plantext';
import { readFactsFile } from 'plantext/read';

const generator = await createGenerator({ relations: { brand: '{subject} is made by {object}' } });
const rows = readFactsFile(new URL('data/products.csv', import.meta.url), { exclude: ['supplier_cost'] });

for await (const { text } of generator.generateMany(rows)) console.log(text);

// Output:
// Trail Lamp is made by Northlight and is orange in colour. It is made from aluminium and weighs 0.21 kg. It costs 49.99 EUR and is in stock.
// Ridge Tent is made by Fellgear and is green in colour. It is made from nylon and weighs 1.8 kg. It costs 329.00 EUR and is out of stock.
// Camp Kettle is made by Fellgear from titanium. It weighs 0.15 kg, costs 38.50 EUR and is in stock.
