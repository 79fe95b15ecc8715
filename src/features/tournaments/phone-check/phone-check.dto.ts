export class VisitDto {
  /** False for the server's own computer, which proves nothing about the wifi. */
  isAnotherDevice!: boolean;
  /** Whether it came to the address that QR codes hold now. */
  isAtPresentAddress!: boolean;
}

export class OutdatedCodesDto {
  tournamentId!: string;
  name!: string;
  date!: string;
  /** Those whose every QR code holds another address than the server has now. */
  tables!: number[];
}

export class PhoneCheckDto {
  /** When another device last opened the check at the present address, since the server started. */
  reachedAt!: Date | null;
  /** The open tournaments whose pads need printing again. */
  outdated!: OutdatedCodesDto[];
}
