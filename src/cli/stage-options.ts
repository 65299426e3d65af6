import { type Command, InvalidArgumentError, Option } from 'commander';

const VERIFIERS = ['entity', 'relation'] as const;

/** The options that replace a stage, as commander gives them. They are plain data, so they can go to a worker thread. */
export interface StageFlags {
  readonly planner?: 'neural' | 'exhaustive';
  readonly realizerCommand?: string;
  /** In milliseconds. */
  readonly realizerTimeout?: number;
  readonly verifiers?: readonly (typeof VERIFIERS)[number][];
  readonly fallback?: boolean;
}

/** Adds the options of {@link StageFlags}. With `--outputs` nothing is generated, so they conflict with it. */
export function addStageOptions(command: Command): Command {
  const options = [
    new Option('--planner <name>', 'exhaustive takes only small graphs (default: neural)').choices([
      'neural',
      'exhaustive',
    ]),
    new Option('--realizer-command <command>', 'a program that words sentences, in JSON Lines').conflicts('jobs'),
    new Option('--realizer-timeout <seconds>', 'how long to wait for each of its replies (default: 60)').argParser(
      milliseconds,
    ),
    new Option('--verifiers <names>', 'entity, relation or none (default: relation; entity for a command)').argParser(
      verifierNames,
    ),
    new Option('--no-fallback', 'fail when the realizer does, and never use the grammar'),
  ];
  command.optionsGroup('Stages:');
  for (const option of options) command.addOption(option.conflicts('outputs'));
  return command;
}

function milliseconds(seconds: string): number {
  if (Number(seconds) > 0 && Number(seconds) <= 1e6) return Number(seconds) * 1000;
  throw new InvalidArgumentError('Give a number of seconds above 0, up to a million.');
}

function verifierNames(text: string): string[] {
  const names = text.trim() === 'none' ? [] : text.split(',').map((name) => name.trim());
  if (names.every((name) => VERIFIERS.some((known) => known === name))) return names;
  throw new InvalidArgumentError(`Give ${VERIFIERS.join(' or ')}, both with a comma between, or none.`);
}
