import { rmSync } from 'node:fs';
import { scratch } from './support';

export default () => rmSync(scratch(), { recursive: true });
