import * as z from 'zod/mini';
import {
  GAME_SAVE_VERSION,
  jsonObjectSchema,
  type Format,
  type ReadPart,
} from '../../common/saves/document';
import type { Game } from '../kit/game';
import { mapOptions, optionSchema, type OptionValues } from '../kit/options';
import { boardSchema, EMPTY_BOARD, type Board } from './records';
import { runSchema, type RunData } from './run-data';
import { scoreSchema } from './score';

const dayScoreSchema = z.extend(scoreSchema, { day: z.int() });
/** A file from 1.0.0 has none. */
const dayScoresSchema = z._default(z.array(dayScoreSchema), () => []);

type DayScore = z.infer<typeof dayScoreSchema>;

/** The contents of one game's file. */
export interface GameSave {
  options: OptionValues;
  records: Record<string, Board>;
  /** The names of the boards on which any run was won. Clearing the records locks nothing again. */
  beaten: string[];
  /** The highest score that any run ranked with, or would have. It too outlasts the records. */
  bestScore: number;
  /** The days whose challenge has been begun. */
  daysTried: number[];
  /** Of the first tries that were played to their end with no aid. */
  dayScores: DayScore[];
  run: RunData | null;
  /** Whether the player was still inside this game, so that the phone reopens in its run. */
  isOpen: boolean;
}

function readOptions(game: Game, stored: unknown, lastGood: OptionValues, part: ReadPart) {
  const options = part('options', jsonObjectSchema, stored, lastGood);
  return mapOptions(game.options, (spec, name) =>
    part(`options.${name}`, optionSchema(spec), options[name], lastGood[name] ?? spec.initial),
  );
}

function readRecords(stored: unknown, lastGood: GameSave['records'], part: ReadPart) {
  const boards = Object.entries(part('records', jsonObjectSchema, stored, lastGood));
  return Object.fromEntries(
    boards.map(([name, board]) => [
      name,
      part(`records.${name}`, boardSchema, board, lastGood[name] ?? EMPTY_BOARD),
    ]),
  );
}

/** For a file from 1.0.0, which kept no `bestScore`. */
function bestScoreIn(records: GameSave['records']): number {
  return Math.max(0, ...Object.values(records).map(({ top }) => top[0]?.score ?? 0));
}

export function gameSaveFormat(game: Game): Format<GameSave> {
  return {
    name: game.id,
    version: GAME_SAVE_VERSION,
    compact: true,
    empty: {
      options: mapOptions(game.options, ({ initial }) => initial),
      records: {},
      beaten: [],
      bestScore: 0,
      daysTried: [],
      dayScores: [],
      run: null,
      isOpen: false,
    },
    read(stored, lastGood, part) {
      const records = readRecords(stored.records, lastGood.records, part);
      const bestScore = z._default(z.int().check(z.nonnegative()), bestScoreIn(records));
      return {
        options: readOptions(game, stored.options, lastGood.options, part),
        records,
        beaten: part('beaten', z.array(z.string()), stored.beaten, lastGood.beaten),
        bestScore: part('bestScore', bestScore, stored.bestScore, lastGood.bestScore),
        daysTried: part('daysTried', z.array(z.int()), stored.daysTried, lastGood.daysTried),
        dayScores: part('dayScores', dayScoresSchema, stored.dayScores, lastGood.dayScores),
        run: part('run', z.nullable(runSchema(game)), stored.run, lastGood.run),
        isOpen: part('isOpen', z.boolean(), stored.isOpen, lastGood.isOpen),
      };
    },
  };
}
