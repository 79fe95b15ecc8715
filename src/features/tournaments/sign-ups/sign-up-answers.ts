import { sortBy } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import type { Tournament } from '../tournament.entity';
import { standingAt } from './places';
import type { DroppedSignUpDto, SignedNameDto, SignUpDto } from './sign-ups.dto';
import { selectSignUps, type NamedSignUp } from './sign-ups.queries';

/** Those who are on the list, in its order. */
export async function loadSignUps(
  db: Db,
  { id, capacity }: Pick<Tournament, 'id' | 'capacity'>,
): Promise<SignUpDto[]> {
  const rows = (await selectSignUps(db, { tournamentId: id })).filter((row) => !row.droppedAt);
  const ordinals = rows.map(({ ordinal }) => ordinal);
  return rows.map((row, index) => {
    const { formerOrdinal } = row;
    const earlier = formerOrdinal ? ordinals.findIndex((other) => other >= formerOrdinal) : index;
    const standing = standingAt(index + 1, capacity);
    return {
      ...toSignedName(row),
      ...standing,
      place: index + 1,
      formerPlace: earlier < index ? earlier + 1 : null,
      movedUp: row.hasWaited && standing.state === 'coming',
    };
  });
}

/** The latest first. */
export async function loadDroppedSignUps(
  db: Db,
  tournamentId: string,
): Promise<DroppedSignUpDto[]> {
  const dropped = (await selectSignUps(db, { tournamentId })).flatMap((row) =>
    row.droppedAt ? [{ ...toSignedName(row), droppedAt: row.droppedAt }] : [],
  );
  return sortBy(dropped, [({ droppedAt }) => -droppedAt.getTime()]);
}

function toSignedName(row: NamedSignUp): SignedNameDto {
  const { id, playerId, name, memberNo, hasNamesake, hostId, hostName } = row;
  const guestOf = hostId ? { playerId: hostId, name: hostName! } : null;
  return { id, playerId, name, ...(hasNamesake && { memberNo }), guestOf };
}
