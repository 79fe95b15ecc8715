import { mapValues, uniq } from 'es-toolkit';
import { nameKey } from '../../../../players/name-keys';
import { isMarkedGuest, plainKey, withoutMarks } from '../../../../players/name-marks';
import type { Player } from '../../../../players/player.entity';
import { newPlayer } from '../../../../players/players.service';
import type { ImportQueryDto } from '../../imports.dto';
import type { Faults } from '../../read/faults';
import { byResults } from './by-results';
import { doubtOf, namesakeDoubt, questionOn, type Doubt } from './doubts';
import type { Choice } from './name-choices';
import { numberOf, surestFirst, type FileNames, type NamedRow } from './named-row';
import type { PlayedDates } from './played-dates';
import type { Holders, RosterIndex } from './roster-index';

export interface Matching {
  clubId: string;
  roster: RosterIndex;
  names: FileNames;
  choices: Map<string, Choice>;
  byDefault: ImportQueryDto['doubtfulNames'];
  played: PlayedDates;
  /** By a name's key: the known players whose stored results could show a row to be theirs. */
  rivals: Map<string, Holders>;
  faults: Faults;
  /** Past winners make none, so a stranger among them may be a namesake. */
  makesPlayers: boolean;
}

/** A player, another name to look under, or null after a fault. */
type Decision = Player | string | null;

/** Finds the player whom a row means, or makes one. Rows must come in the order of `surestFirst`. */
export class NameMatcher {
  /** Each with the name of the file that they were made for. */
  readonly added = new Map<Player, string>();
  /** By the key of each name that was not plainly one known player's. */
  readonly doubts = new Map<string, Doubt & { newName: string }>();
  private readonly decisions = new Map<string, Decision>();
  private readonly asked = new Set<string>();

  constructor(private readonly given: Matching) {}

  match(row: NamedRow): Player | null {
    const known = row.ownerId && this.given.roster.withId(row.ownerId);
    if (known) return known;
    const key = this.given.names.find(row.name)?.key ?? nameKey(row.name);
    const { owner, rival } = byResults(this.given, row, key);
    if (owner) return owner;
    if (rival && !this.given.choices.has(key)) return this.askAboutRival(row, key, rival);

    const spelling = `${key}\n${row.memberNo ?? ''}`;
    if (!this.decisions.has(spelling)) {
      // Deciding can match another name first, which may lead back to this one.
      this.decisions.set(spelling, null);
      this.decisions.set(spelling, this.decide(row, key));
    }
    const decision = this.decisions.get(spelling) as Decision;
    return typeof decision === 'string'
      ? this.match({ ...row, name: decision, sharedName: undefined })
      : decision;
  }

  /** Its row may be the old holder's, corrected, or the new one's on the same night. */
  private askAboutRival(row: NamedRow, key: string, rival: Player): null {
    const candidates = uniq([...this.doubtAbout(row).candidates, rival]);
    const doubt = { doubt: 'former', mustChoose: true, candidates } as const;
    this.doubts.set(key, { ...doubt, newName: this.newNameFor(row) });
    return this.ask(
      row,
      `${rival.name}, who had this name, has other scores that day. Is this row theirs?`,
    );
  }

  private decide(row: NamedRow, key: string): Decision {
    const { roster, choices } = this.given;
    const plain = plainKey(row.name);
    if (plain !== key && choices.get(plain)?.kind !== 'same') this.matchFirstOf(plain);

    const doubt = this.doubtAbout(row);
    const owners = roster.ownersOf(row);
    if (owners.length > 0 && doubt.candidates[0]) return doubt.candidates[0];
    if (owners.length > 0) Object.assign(doubt, { doubt: 'close', candidates: owners });

    const choice = choices.get(key);
    const isNew = doubt.candidates.length === 0;
    if ((doubt.doubt || isNew || choice) && !this.doubts.get(key)?.mustChoose) {
      this.doubts.set(key, { ...doubt, newName: this.newNameFor(row) });
    }
    if (choice?.kind === 'faulty') return this.ask(row, choice.question);
    if (choice?.kind === 'same') {
      this.matchFirstOf(choice.as);
      return choice.as;
    }
    if (choice?.kind === 'player') return this.asChosen(row, choice.player);
    if (owners[0]) {
      const fault = `Member No ${row.memberNo} is ${owners[0].name}'s, not ${row.name}'s.`;
      return this.given.faults.at(row.line, 'Member No', fault);
    }
    return choice || isNew ? this.asNew(row, doubt) : this.unchosen(row, doubt);
  }

  /** So that a new player is made from their own row, and not from a twin's. */
  private matchFirstOf(name: string): void {
    const [first] = surestFirst(this.given.names.find(name)?.rows ?? []);
    if (first) this.match(first);
  }

  private doubtAbout(row: NamedRow): Doubt {
    const { roster, names } = this.given;
    if (row.sharedName) return namesakeDoubt(roster, [row.sharedName, row.name]);
    const fitting = (players: Player[]): Player[] => roster.fitting(players, row);
    const holders = mapValues(roster.holdersOf(row.name), fitting);
    const dates = [...(names.find(row.name)?.dates ?? [])];
    const isBeside = ({ name }: Player): boolean =>
      plainKey(name) !== plainKey(row.name) &&
      dates.some((date) => names.find(name)?.dates.has(date));
    return doubtOf(holders, {
      twins: fitting(roster.twinsOf(row.name)),
      hasResults: row.date !== undefined,
      isBesideHolder: holders.former.some(isBeside),
    });
  }

  private unchosen(row: NamedRow, doubt: Doubt): Player | null {
    const { byDefault } = this.given;
    const { mustChoose, candidates } = doubt;
    if (!mustChoose || (byDefault === 'known' && candidates.length === 1)) {
      return this.take(candidates[0]!, row);
    }
    if (byDefault === 'new' && doubt.doubt !== 'namesakes') return this.asNew(row, doubt);
    return this.ask(row, questionOn(row.name, doubt));
  }

  private asChosen(row: NamedRow, player: Player): Player | null {
    if (this.given.roster.fitting([player], row).length > 0) return this.take(player, row);
    const question = `"${row.name}" is chosen to be ${player.name}, whose Member No is not ${row.memberNo}.`;
    return this.ask(row, question);
  }

  private asNew(row: NamedRow, { doubt, candidates }: Doubt): Player | null {
    const keys = [row.name, withoutMarks(row.name)].map(nameKey);
    // The same choices can be sent again, after the player has been made.
    const made = !doubt && candidates.find((player) => keys.includes(player.nameKey));
    if (made) return this.take(made, row);

    const memberNo = numberOf(row);
    const namesake = candidates.find((player) => player.nameKey === keys[0]);
    if (namesake && this.added.has(namesake)) return this.take(namesake, row);
    if (namesake && !memberNo && this.given.makesPlayers) {
      return this.ask(row, `${row.name} is on the roster already. A namesake needs a Member No.`);
    }
    const guest = row.guest ?? isMarkedGuest(row.name);
    const fields = { name: this.newNameFor(row), memberNo, email: row.email, guest };
    const player = newPlayer(this.given.clubId, fields);
    this.added.set(player, row.name);
    this.given.roster.add(player);
    return this.take(player, row);
  }

  /** The marks stay where only they tell the new player from another. */
  private newNameFor(row: NamedRow): string {
    const { roster, names } = this.given;
    const bare = withoutMarks(row.name);
    const { present, former } = roster.holdersOf(bare);
    const isTaken = present.length + former.length > 0 || names.find(bare);
    return isTaken && !numberOf(row) ? row.name : bare;
  }

  private take(player: Player, row: NamedRow): Player {
    this.given.roster.noteNumber(player, row);
    this.given.roster.addSpelling(row.name, player);
    return player;
  }

  /** Once for each name. */
  private ask({ line, name }: NamedRow, question: string): null {
    if (this.asked.has(nameKey(name))) return null;
    this.asked.add(nameKey(name));
    return this.given.faults.at(line, 'Player', { code: 'name-not-chosen', question });
  }
}
