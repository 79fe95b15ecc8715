import { randomUUID } from 'node:crypto';
import { memoize } from 'es-toolkit';
import type { RuleSet } from '../../../../domain/rules/rule-set';
import { scoringKey } from '../../../../domain/rules/score-alike';
import { STANDARD_RULE_SETS } from '../../../../domain/rules/standard-rule-sets';
import { NAME_LENGTH } from '../../../../platform/http/fields';
import { nameKey } from '../../../players/name-keys';
import { clip } from '../layout/file-fault';
import type { Line } from '../layout/line';
import { refuseIfOver } from '../limits';
import { Cells } from './cells';
import type { Faults } from './faults';
import { variationIn } from './lists/variation-text';

const MOST_NEW_VARIATIONS = 100;

/** Finds the rules of each row: standard ones, the club's own, or a variation that the file spells out. */
export class FileRules {
  /** The file's variations that the club lacks. */
  readonly lacking: RuleSet[] = [];
  private readonly byNight = new Map<string, RuleSet>();
  private readonly called = memoize((name: string) =>
    this.known.find((rules) => [rules.id, nameKey(rules.name)].includes(nameKey(name))),
  );

  constructor(
    /** For rows that name none. */
    private readonly given: RuleSet | null,
    private readonly variations: RuleSet[],
    private readonly faults: Faults,
  ) {}

  private get known(): RuleSet[] {
    return [...Object.values(STANDARD_RULE_SETS), ...this.variations];
  }

  /** Any one row of a night can spell its variation out, so every line comes here first. */
  learn(line: Line): void {
    if (!line.texts.Variation || this.byNight.has(nightOf(line))) return;
    const cells = new Cells(line, this.faults);
    const name = cells.text('Rule Set') ?? 'Variation';
    const rules = variationIn(line.texts.Variation, { id: randomUUID(), name });
    if (rules) this.byNight.set(nightOf(line), this.alike(rules) ?? this.add(rules));
    else cells.fault('Variation', 'These rules cannot be read. Ask for the file again.');
  }

  at(cells: Cells): RuleSet | null {
    const speltOut = this.byNight.size > 0 && this.byNight.get(nightOf(cells.line));
    if (speltOut) return speltOut;
    const name = cells.raw('Rule Set');
    if (name) {
      return (
        this.called(name) ?? cells.fault('Rule Set', `The club has no rule set "${clip(name)}".`)
      );
    }
    if (!this.given && !cells.line.shape.sources['Rule Set']) {
      this.faults.add({ reason: { code: 'rules-not-given' } });
      return null;
    }
    return this.given ?? cells.fault('Rule Set', { code: 'rules-not-given' });
  }

  private alike(rules: RuleSet): RuleSet | undefined {
    const key = scoringKey(rules);
    const all = [...this.variations, ...this.lacking].filter((each) => scoringKey(each) === key);
    return all.find(({ name }) => nameKey(name) === nameKey(rules.name)) ?? all[0];
  }

  /** Other rules of the same name must not be taken for these. */
  private add(rules: RuleSet): RuleSet {
    const taken = new Set([...this.known, ...this.lacking].map(({ name }) => nameKey(name)));
    let { name } = rules;
    for (let count = 2; taken.has(nameKey(name)); count++) {
      name = `${rules.name.slice(0, NAME_LENGTH - 6).toWellFormed()} (${count})`;
    }
    this.lacking.push({ ...rules, name });
    refuseIfOver(this.lacking.length, MOST_NEW_VARIATIONS, 'new variations');
    return this.lacking.at(-1)!;
  }
}

function nightOf({ texts }: Line): string {
  return [texts.Date, texts.Tournament, texts['Rule Set']].join('\n');
}
