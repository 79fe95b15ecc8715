export class ExpectedNightDto {
  id!: string;
  name!: string;
  date!: string;
}

export class PlayerAttendanceDto {
  playerId!: string;
  /** The date of the latest tournament in which a card of theirs counts. */
  lastPlayed!: string | null;
  /** The open tournaments, from today on, that they are signed up for or entered in. By date. */
  comingNights!: ExpectedNightDto[];
}

export class RosterAttendanceDto {
  /** Without those who have neither played nor are expected. */
  players!: PlayerAttendanceDto[];
}
