import { uniq, xor } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { SheetPlayerDto, TeamSheetChoicesDto, TeamSheetReportDto } from '../../api/schema';
import { Check } from '../../ui/forms/fields';
import { count } from '../../ui/words';
import { JoinedTeams } from './joined-teams';

interface PreviewProps {
  report: TeamSheetReportDto;
  choices: TeamSheetChoicesDto;
  isBusy: boolean;
  onChoices: (choices: TeamSheetChoicesDto) => void;
  onRemove: (playerIds: string[]) => void;
}

export function tallyOf({ players }: TeamSheetReportDto): string {
  const of = (wanted: SheetPlayerDto['outcome']): number =>
    players.filter(({ outcome }) => outcome === wanted).length;
  const parts = [
    of('entered') > 0 && `${of('entered')} from the roster`,
    of('new-guest') > 0 && count(of('new-guest'), 'new guest'),
    of('moved') > 0 && `${of('moved')} with a new team or club`,
    of('unchanged') > 0 && `${of('unchanged')} unchanged`,
    of('to-choose') > 0 && `${of('to-choose')} still to choose`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function SheetPreview(props: PreviewProps): ReactElement {
  const { players, passedOver } = props.report;
  const doubtful = players.filter(({ doubt, candidates }) => doubt || candidates.length > 0);
  return (
    <>
      <p role="status">
        {count(players.length, 'player')}: {tallyOf(props.report)}.
      </p>
      <JoinedTeams report={props.report} />
      {doubtful.length > 0 && <h3>Names to look at</h3>}
      <ChooseAll {...props} />
      {doubtful.map((player) => (
        <WhoIsMeant key={`${player.name} ${player.club}`} {...props} player={player} />
      ))}
      <div className="tiles">
        {uniq(players.map(({ team }) => team)).map((team) => {
          const members = players.filter((player) => player.team === team);
          const clubs = uniq(members.flatMap(({ club }) => club ?? []));
          return (
            <div key={team} className="card team">
              <h3>
                {team ?? 'No team'}
                <small>{[count(members.length, 'player'), ...clubs].join(' · ')}</small>
              </h3>
              <ul className="plain">
                {members.map((player, index) => (
                  <li key={index}>
                    {player.rosterName ?? player.name} <small>{outcomeInWords(player)}</small>
                  </li>
                ))}
              </ul>
            </div>
          );
        })}
      </div>
      {passedOver.length > 0 && <p className="muted">Not read: {passedOver.join(' · ')}</p>}
      <NotOnSheet {...props} />
    </>
  );
}

function outcomeInWords({ outcome, guest, team, formerTeam }: SheetPlayerDto): string {
  if (outcome === 'new-guest') return 'new guest';
  if (outcome === 'to-choose') return 'to choose';
  if (outcome === 'moved')
    return formerTeam === team ? 'new club' : `from ${formerTeam ?? 'no team'}`;
  return guest ? 'known guest' : 'member';
}

/** For a sheet whose Club column is not what it seems, such as members' firms. */
function ChooseAll({ report, choices, isBusy, onChoices }: PreviewProps): ReactElement | null {
  const open = report.players.filter(
    ({ outcome, candidates }) => outcome === 'to-choose' && candidates[0],
  );
  if (open.length < 3) return null;
  const firsts = open.map(({ name, club, candidates }) => {
    return { name, club: club ?? undefined, playerId: candidates[0]!.playerId };
  });
  return (
    <button
      aria-disabled={isBusy}
      onClick={() => onChoices({ names: [...(choices.names ?? []), ...firsts] })}
    >
      Take the first suggestion for all {open.length}
    </button>
  );
}

function WhoIsMeant({
  player,
  choices,
  isBusy,
  onChoices,
}: PreviewProps & { player: SheetPlayerDto }): ReactElement {
  const { name, club, outcome } = player;
  function choose(playerId?: string): void {
    const own = { name, club: club ?? undefined, playerId };
    const others = (choices.names ?? []).filter(
      (each) => each.name !== name || each.club !== own.club,
    );
    onChoices({ ...choices, names: [...others, own] });
  }
  const option = (label: string, isChosen: boolean, playerId?: string): ReactElement => (
    <button
      key={playerId}
      aria-pressed={isChosen}
      aria-disabled={isBusy}
      onClick={() => choose(playerId)}
    >
      {label}
    </button>
  );
  return (
    <div
      className={outcome === 'to-choose' ? 'notice' : 'notice good'}
      role="group"
      aria-label={`Who is ${name}?`}
    >
      <p>
        <strong>{[name, player.team].filter(Boolean).join(', ')}.</strong> {player.doubt}
      </p>
      <div className="actions">
        {player.candidates.map(({ playerId, name: known, memberNo, guest }) => {
          const about = [guest ? 'guest' : 'member', memberNo].filter(Boolean).join(' ');
          return option(`${known}, ${about}`, playerId === player.playerId, playerId);
        })}
        {option('A new guest', outcome === 'new-guest')}
      </div>
    </div>
  );
}

/** Those of the sheet's own teams have most likely been replaced. The others may be on another sheet. */
function NotOnSheet({ report, choices, onRemove }: PreviewProps): ReactElement | null {
  if (report.notOnSheet.length === 0) return null;
  const teams = new Set(report.players.flatMap(({ team }) => team ?? []));
  const { remove = [] } = choices;
  return (
    <details open={report.notOnSheet.some(({ team }) => team && teams.has(team))}>
      <summary>{report.notOnSheet.length} entered, and not on this sheet</summary>
      <fieldset className="checks">
        <legend>They stay as they are. Tick any whose entry is to be removed.</legend>
        {report.notOnSheet.map(({ playerId, name, team }) => (
          <Check
            key={playerId}
            label={team ? `${name}, ${team}` : name}
            checked={remove.includes(playerId)}
            onChange={() => onRemove(xor(remove, [playerId]))}
          />
        ))}
      </fieldset>
    </details>
  );
}
