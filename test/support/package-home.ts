import { pathToFileURL } from 'node:url';

export const packageHome = () => pathToFileURL(`${__dirname}/../../`);
