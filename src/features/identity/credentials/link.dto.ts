export class LinkDto {
  id!: string;
  /** Shown only this once. */
  token!: string;
  url!: string;
  expiresAt!: Date;
}

export class LinkStateDto {
  createdAt!: Date;
  expiresAt!: Date;
}

/** How many working links of each kind would end with a role. */
export class EndingLinksDto {
  invitations!: number;
  viewLinks!: number;
  /** With the QR codes on printed pads. */
  tableLinks!: number;
  calendarLinks!: number;
  resetLinks!: number;
}
