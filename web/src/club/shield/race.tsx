import type { ReactElement } from 'react';
import { useRead } from '../../api/reading';
import type { RaceDto, RunnerDto, ShieldDto } from '../../api/schema';
import { Chart, type Point } from '../../ui/chart';
import { Section } from '../../ui/frame';
import { Loaded } from '../../ui/states';
import { dayInWords } from '../../ui/words';
import { useClub } from '../club-frame';
import { PlayerLink } from '../results/player-link';

const LEADERS_SHOWN = 5;
const PLACE_MARKS = [1, 2, 3, 5, 10, 20, 50, 100, 300, 1000, 10_000];

interface RaceProps {
  of: { seasonId: string; category?: string };
  shield: ShieldDto;
}

export function Race({ of, shield }: RaceProps): ReactElement {
  return (
    <Section title="The race">
      <Loaded from={useRead('/seasons/{seasonId}/race', of)}>
        {(race) => <RaceChart race={race} shield={shield} />}
      </Loaded>
    </Section>
  );
}

function RaceChart({ race, shield }: { race: RaceDto; shield: ShieldDto }): ReactElement {
  const { meId } = useClub();
  // The table has told the namesakes apart.
  const names = new Map(shield.standings.map(({ playerId, name }) => [playerId, name]));
  const runners = race.players
    .filter(({ playerId }, index) => index < LEADERS_SHOWN || playerId === meId)
    .map((runner) => ({ ...runner, name: names.get(runner.playerId) ?? runner.name }));
  const lines = runners.map((runner) => ({
    points: pointsOf(runner),
    tag: String(runner.stages.at(-1)!.rank ?? '–'),
    label: <PlayerLink {...runner} />,
  }));
  const points = lines.flatMap((line) => line.points);
  const lowest = Math.max(2, ...points.map(({ value }) => value));
  const marks = PLACE_MARKS.slice(0, PLACE_MARKS.findIndex((mark) => mark >= lowest) + 1);
  return (
    <>
      <Chart
        description={`The leaders' places after each night. They now stand: ${runners.map(({ name }) => name).join(', ')}.`}
        steps={race.tournaments.map(({ date }) => dayInWords(date, 'short'))}
        lines={lines}
        marks={marks.reverse()}
        // The first few places are what the race is about, so they get most of the room.
        scale={Math.log}
        height={320}
      />
      <small>
        The leaders&apos; places after each night.
        {points.some(({ isHollow }) => isHollow) &&
          ' A hollow dot is where a player would have stood, with too little played for a rank.'}
      </small>
    </>
  );
}

function pointsOf({ stages }: RunnerDto): Point[] {
  return stages.flatMap(({ rank, place }, step) =>
    place === null ? [] : { step, value: place, isHollow: rank === null },
  );
}
