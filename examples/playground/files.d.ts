// The build imports the files of examples/data as text.
declare module '*.csv';
declare module '*.ttl';
declare module '*.txt';
