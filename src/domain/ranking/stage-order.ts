import { difference, partition, range } from 'es-toolkit';
import { levelGroups, withRanks, type Ranked } from './ranks';
import { betterFirst, type Result } from './result';
import { holdsFor, type ThrowOff, type Tie } from './throw-offs';

/** With the earlier stages' results in it, where those are carried. */
export interface StageResult extends Result {
  /** The games that make it. */
  games: number;
  /** The sum of the penalties and bonuses in it. */
  adjustment: number;
}

/** A player or a team. */
export interface Contender {
  /** One for each stage that they reached. */
  stages: StageResult[];
}

/** Its result is the one in the stage reached. */
export interface Placing extends Result {
  stage: number;
  adjustment: number;
  byThrowOff: boolean;
}

export interface StageOrder<Row> {
  /** By the stage reached, and then by the result in it. */
  ranked: Ranked<Row & Placing>[];
  /** For each stage, everyone who reached it, best first, in groups that are level. */
  tables: string[][][];
  /** The earlier stages' come first. */
  ties: Tie[];
  heldThrowOffs: ThrowOff[];
}

export function orderByStage<Row extends Contender>(
  rows: readonly Row[],
  keyOf: (row: Row) => string,
  throwOffs: readonly ThrowOff[],
  goneHomeAtCuts: readonly ReadonlySet<string>[] = [],
): StageOrder<Row> {
  const ties: Tie[] = [];
  const held = new Set<ThrowOff>();
  const thrownInLastStage = new Set<Row>();

  function settle(stage: number, level: Row[]): Row[][] {
    if (level.length === 1) return [level];
    const { score, points } = level[0]!.stages[stage]!;
    const keys = level.map(keyOf);
    const goneHome = keys.filter((key) => goneHomeAtCuts[stage]?.has(key));
    const tie = { stage, keys, goneHome, result: { score, points } };
    ties.push(tie);
    // Two can fit one tie, where only one of them names a player who has gone home.
    const throwOff = throwOffs.findLast((each) => holdsFor(each, tie));
    if (!throwOff) return [level];
    held.add(throwOff);
    const byKey = new Map(level.map((row) => [keyOf(row), row]));
    const thrown = throwOff.order.map((key) => byKey.get(key)!);
    for (const row of thrown) if (row.stages.length === stage + 1) thrownInLastStage.add(row);
    const rest = difference(level, thrown);
    return [...thrown.map((row) => [row]), ...(rest.length > 0 ? [rest] : [])];
  }

  const tables: Row[][][] = [];
  const order: Row[][] = [];
  const stageCount = Math.max(1, ...rows.map(({ stages }) => stages.length));
  for (const stage of range(stageCount)) {
    const table: Row[][] = [];
    for (const level of tableOf(rows, stage, tables.at(-1))) table.push(...settle(stage, level));
    tables.push(table);
    const stopped: Row[][] = [];
    for (const level of table) {
      const staying = level.filter(({ stages }) => stages.length === stage + 1);
      if (staying.length === level.length) stopped.push(level);
      // Those of a tie who went no further may throw off among themselves.
      else if (staying.length > 0) stopped.push(...settle(stage, staying));
    }
    order.unshift(...stopped);
  }

  const place = (row: Row): Row & Placing => {
    const stage = row.stages.length - 1;
    const { score, points, adjustment } = row.stages[stage]!;
    const byThrowOff = thrownInLastStage.has(row);
    // Several times as fast as a spread that adds fields, and a Shield places thousands of rows.
    return Object.assign({}, row, { stage, score, points, adjustment, byThrowOff });
  };
  return {
    ranked: withRanks(order.map((level) => level.map(place))),
    tables: tables.map((table) => table.map((level) => level.map(keyOf))),
    ties,
    heldThrowOffs: throwOffs.filter((each) => held.has(each)),
  };
}

/** Those with no game that counts in the stage come last, in the order that they had before it. */
function tableOf<Row extends Contender>(
  rows: readonly Row[],
  stage: number,
  before: Row[][] | undefined,
): Row[][] {
  const reached = rows.filter(({ stages }) => stages.length > stage);
  const [played, waiting] = partition(reached, ({ stages }) => stages[stage]!.games > 0);
  const isWaiting = new Set(waiting);
  const last = (before ?? [waiting]).map((level) => level.filter((row) => isWaiting.has(row)));
  return [
    ...levelGroups(played, (a, b) => betterFirst(a.stages[stage]!, b.stages[stage]!)),
    ...last.filter((level) => level.length > 0),
  ];
}
